description: A reconstruction of the twin-page study.
seed: 1
pairs: 1
page_types: [product, article, news, recipe, event, job, contact]
kinds: [stale, role, entity, near, stand_in, none]
linted: 8ff6351e1d516a7c
