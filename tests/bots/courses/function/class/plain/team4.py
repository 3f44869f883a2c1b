team_name = 'Trusting'

def move(my_history, their_history, my_score, their_score):
    return 'c'
