description: Every page type, yours included, on short plain pages.
seed: 1
pairs: 2
kinds: [stale, role, entity, near, stand_in, none]
linted: cf11bfcaefc589b2
