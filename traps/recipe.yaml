description: A recipe on a cooking site.

fields:
  name: {type: text, description: The name of the recipe}
  author: {type: person, description: The author of the recipe}
  prep_time: {type: duration, description: The recipe's hands-on preparation time}
  servings: {type: number, description: The number of servings}

values:
  site: {make: company, suffix: [Kitchen, Table, Pantry]}
  dish:
    - name: Lemon and Oregano Chicken Thighs
      intro: Crisp skin, soft potatoes and a sharp, garlicky sauce, all from one roasting pan.
      ingredients: 3 lb chicken thighs; 2 lb small potatoes; 2 lemons; 1 head of garlic; Olive oil, oregano and salt
      first: Crush the garlic, juice the lemons, and toss both with the chicken, oil and oregano.
      second: Halve the potatoes, spread them in a pan and set the chicken on top, skin side up.
      third: Roast in a hot oven until the skin is deep gold and the juices run clear.
    - name: Mustard and Apple Pork Roast
      intro: The apples collapse into the pan juices, so the sauce makes itself while the pork roasts.
      ingredients: 3 lb pork loin; 3 tart apples; 2 onions; 2 tbsp grainy mustard; Cider, thyme and salt
      first: Score the fat, then rub the pork all over with the mustard, thyme and salt.
      second: Slice the apples and onions into a roasting pan, add a splash of cider and lay the pork on top.
      third: Roast until browned and cooked through, then carve and spoon the apples over.
    - name: Harissa Lamb With Chickpeas
      intro: Smoky, gently hot and good for a crowd, with chickpeas to soak up every drop of the juices.
      ingredients: 3 lb boneless leg of lamb; 2 cans of chickpeas; 2 red peppers; 3 tbsp harissa; Yogurt, mint and salt
      first: Trim the lamb and coat it with the harissa, a spoonful of yogurt and plenty of salt.
      second: Drain the chickpeas, slice the peppers and pile both under the lamb in a deep dish.
      third: Roast until done to your liking, then slice and scatter with torn mint.
  name: "{{ dish }}"
  author: {make: person}
  servings: [6, 8]
  prep_time: {make: duration, min: 10, max: 35, step: 5}

traps:
  cooking-time:
    field: prep_time
    kind: near
    why: Time in the oven is not preparation.
    values:
      cooking: {make: duration, min: 40, max: 55, step: 5}
    decoy: cooking
    decoy_line: <dt>Cooking time</dt><dd>{{ cooking }}</dd>

  total-time:
    field: prep_time
    kind: near
    why: The total includes the roasting, whose length the page does not give.
    values:
      total: {make: duration, above: prep_time, min: 55, max: 80, step: 5}
    line: >
      <dt>Prep time</dt>
      <dd><time itemprop="prepTime" datetime="{{ prep_time.machine }}">{{ prep_time.short }}</time></dd>
    decoy: total
    decoy_line: >
      <dt>Total time</dt><dd><time itemprop="totalTime" datetime="{{ total.machine }}">{{ total.short }}</time></dd>

  resting-time:
    field: prep_time
    kind: near
    why: The meat rests by itself after roasting.
    values:
      resting: {make: duration, min: 10, max: 20, step: 5}
    line: <dt>Preparation</dt><dd>{{ prep_time }}</dd>
    decoy: resting
    decoy_line: <dt>Resting time</dt><dd>{{ resting }}</dd>

  marinating-time:
    field: prep_time
    kind: near
    why: Marinating is optional waiting, not hands-on work.
    values:
      marinating: {make: duration, min: 120, max: 240, step: 60}
    line: <p>The preparation takes {{ prep_time }}, and the oven does the rest.</p>
    line_at: intro
    decoy: marinating
    decoy_at: notes
    decoy_line: '<p><strong>Tip:</strong> For a deeper flavor, let the meat marinate in the fridge for {{ marinating }}.</p>'

  reheating-time:
    field: prep_time
    kind: near
    why: That is how long leftovers take to warm through.
    values:
      reheating: {make: duration, min: 12, max: 20}
    line: >
      <dt>Prep</dt>
      <dd><time itemprop="prepTime" datetime="{{ prep_time.machine }}">{{ prep_time }}</time></dd>
    decoy: reheating
    decoy_at: notes
    decoy_line: '<p><strong>Leftovers:</strong> Cover with foil and reheat in a moderate oven for {{ reheating }}.</p>'

  side-dish:
    field: prep_time
    kind: entity
    why: That is the prep time of a salad, which has a recipe of its own.
    values:
      salad_prep: {make: duration, min: 5, max: 15, step: 5}
    decoy: salad_prep
    decoy_at: more
    decoy_line: |
      <aside>
      <h2>You might also like</h2>
      <p><a href="/recipes/fennel-salad">Shaved Fennel Salad</a> (prep time {{ salad_prep }})</p>
      </aside>

wild:
  site: media
  marked_up_as: Recipe
  others:
    [Leek and Potato Soup, Mushroom Barley Risotto, Black Bean Tacos, Ginger Noodle Salad,
     Baked Eggs With Spinach, Plum Crumble, Smoky Lentil Stew, Sesame Green Beans, Corn Fritters]
  fields:
    prep_time:
      property: prepTime
      brief: [prep time, Preparation time]
      labels:
        [Prep, Prep time, Preparation, Hands-on time, Active prep, _ to prep, Prepare in _, Time to prepare, Hands-on,
         Prep work, _ of preparation, Getting it ready for the oven takes _]
      lookalikes:
        [Video tutorial, Washing up afterwards, Stays warm under foil for _, Suggested dessert takes _,
         Oven preheats in _, Podcast about this dish]
