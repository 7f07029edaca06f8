description: Every page type, yours included.
seed: 1
pairs: 2
linted: cf11bfcaefc589b2
