from agent.program import *
