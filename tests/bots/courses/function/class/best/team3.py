team_name = 'Kim\'s team'
strategy_name = 'Always betray'

def move(my_history, their_history, my_score, their_score):
    print("thinking")
    return 'b'

if __name__ == '__main__':
    print(move(input(), input(), 0, 0))
