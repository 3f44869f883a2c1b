team_name = 'Oops'

def move(my_history, their_history, my_score, their_score):
    return their_history[-1]
