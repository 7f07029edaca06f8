description: Every trap, yours included, on busy pages like real ones.
seed: 1
pairs: 1
wild: yes
