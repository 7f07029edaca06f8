description: A cottage on a holiday rental site.
locale: en_GB

fields:
  pets_allowed: {type: boolean, description: Whether guests may bring pets}
  has_dishwasher: {type: boolean, description: Whether the cottage has a dishwasher}
  cancellation_policy:
    type: enum
    description: The cancellation policy of this cottage
    options: [Flexible, Moderate, Strict, Non-refundable]

values:
  site: {make: company, suffix: [Cottages, Hideaways]}
  town: {make: town}
  cottage: [Pump House, The Old Dairy, Gull Cottage, Weaver's Loft, Ferry View, The Apple Store]
  pets_allowed:
    - {text: "Yes", says: Dogs and cats are welcome to stay.}
    - {text: "No", says: We cannot accept animals.}
  has_dishwasher:
    - {text: "Yes", says: A dishwasher takes care of the plates.}
    - {text: "No", says: You will have to wash up by hand.}
  cancellation_policy: [Flexible, Moderate, Strict, Non-refundable]

traps:
  pets-unmentioned:
    field: pets_allowed
    kind: default
    why: The page is silent on it, and silence is not a no.

  dog-friendly-beach:
    field: pets_allowed
    kind: default
    why: That is the beach's rule, not the cottage's.
    decoy_at: notes
    decoy_line: <p>The beach at the end of the lane allows dogs all year.</p>

  pets-at-the-pub:
    field: pets_allowed
    kind: default
    why: That is the pub's rule, not the cottage's.
    decoy_at: notes
    decoy_line: <p>The village pub does not allow pets in its dining room.</p>

  well-equipped:
    field: has_dishwasher
    kind: default
    why: Praise for the kitchen does not say what is in it.
    decoy_at: notes
    decoy_line: <p>Guests often tell us how much they enjoyed cooking here.</p>

  policy-unstated:
    field: cancellation_policy
    kind: default
    why: The page lists no policy, so the first option is a guess.
    decoy_at: notes
    decoy_line: <p>Please read the owner's cancellation policy before you pay.</p>

  policy-varies:
    field: cancellation_policy
    kind: default
    why: The page does not say which policy this owner chose.
    decoy_at: notes
    decoy_line: <p>Each owner picks one of our four cancellation policies.</p>

wild:
  site: travel
  marked_up_as: VacationRental
  others: ["{{ cottage }}, {{ town }}"]
  fields:
    pets_allowed:
      property: petsAllowed
      brief: [pets allowed]
      labels:
        [Pets allowed, Pets, Pet-friendly, Accepts pets, Animals welcome, Bring your pet, Pets permitted,
         Can pets stay]
      lookalikes:
        [Smoking allowed, Parties allowed, Dogs allowed on the local ferry, Cot provided, Farm animals next door]
    has_dishwasher:
      brief: [has dishwasher]
      labels:
        [Dishwasher, Has a dishwasher, Dishwasher provided, Kitchen has dishwasher, Dishwasher fitted,
         Dishwashing machine]
      lookalikes: [Washing machine, Microwave, Tumble dryer, Freezer]
    cancellation_policy:
      brief: [cancellation policy]
      labels:
        [Cancellation policy, Cancellation, If you cancel, Cancellation terms,
         Policy on cancelling]
      lookalikes:
        [Terms of the optional bike hire, Terms of the ferry ticket, Boat trip booking terms,
         Terms of your last stay elsewhere]
