//! The built-in tiles. A tile's number is its place in this list, so new ones go at the end and
//! none is ever removed. The order says nothing of the groups.
//!
//! `_` in a name stands for a space. The picture is the Fluent Emoji of the same name, or the one
//! given after `=`. Run `node scripts/pictures.js` after a change.

macro_rules! tiles {
    ($($name:ident $(= $emoji:literal)?,)*) => {
        /// Each is spelt as players read it.
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        #[derive(Clone, Copy, PartialEq)]
        pub enum Tile { $($name),* }

        /// One a line: a table of strings would cost the browser more than their letters do.
        pub const NAMES: &str = concat!($(stringify!($name), "\n"),*);
    };
}

tiles! {
    accordion, alarm_clock, ambulance, anchor, angry = "angry-face", ant, apple = "red-apple",
    Aries, artist, astronaut, avocado, axe, backpack, bacon, badger, badminton, bagel,
    baguette = "baguette-bread", balloon, banana, banknote = "pound-banknote", barber_pole,
    baseball, basket, basketball, bat, bath = "bathtub", beans, beaver, bed, bee = "honeybee", bell,
    bento = "bento-box", bicycle, big_wheel = "ferris-wheel", bikini, boat = "sailboat",
    bolt = "nut-and-bolt", bone, book = "open-book", boomerang, boot = "hiking-boot", bouquet,
    bow = "bow-and-arrow", brain, bride = "woman-with-veil", briefcase, broccoli, broom, bubbles,
    bucket, bulb = "light-bulb", bullet_train, burger = "hamburger", burrito, bus, butter,
    butterfly, cabinet = "file-cabinet", cactus, cake = "birthday-cake", camel, camera, candle,
    canoe, cap = "billed-cap", car = "automobile", carousel = "carousel-horse", carrot, castle, cat,
    caterpillar = "bug", cereal = "bowl-with-spoon", chain = "chains", chair,
    champagne = "bottle-with-popping-cork", cheese = "cheese-wedge", chef = "cook", cherries,
    chick = "baby-chick", chilli = "hot-pepper", chipmunk, chips = "french-fries",
    chocolate = "chocolate-bar", chopsticks, church, circus = "circus-tent",
    clapper = "clapper-board", clapping = "clapping-hands", cloud, clover = "four-leaf-clover",
    clown = "clown-face", clubs = "club-suit", coaster = "roller-coaster", coat,
    cobweb = "spider-web", cocktail = "cocktail-glass", coconut, coffee = "hot-beverage",
    cog = "gear", coin, comb = "hair-pick", comet, compass, computer = "desktop-computer", cookie,
    coral, cow, crab, crayon, credit_card, cricket_bat = "cricket-game", crocodile, croissant,
    crown, crystal_ball, cucumber, cupcake, curling = "curling-stone", darts = "bullseye", desert,
    diamonds = "diamond-suit", dice = "game-die", diplodocus = "sauropod", divide, dodo, dog,
    dolphin, donkey, doughnut, down = "down-arrow", dragon, drawing_pin = "pushpin", dress, drum,
    drumstick = "poultry-leg", duck, eagle, ear, Earth = "globe-showing-europe-africa", egg,
    eight_ball = "pool-8-ball", elephant, envelope, eye, factory, fairy = "woman-fairy", farmer,
    ferry, fir = "christmas-tree", fire, fire_engine, firefighter, fish, flag = "triangular-flag",
    flamingo, floppy_disk, foot, football = "soccer-ball", fountain_pen, fox, fried_egg = "cooking",
    frisbee = "flying-disc", frog, fuel_pump, garlic, Gemini, ghost, giraffe, glasses, gloves, goat,
    goggles, goose, grapes, grasshopper = "cricket", guitar, ham = "meat-on-bone", hammer, hamster,
    handbag, handshake, happy = "grinning-face", headphones = "headphone",
    heart = "anatomical-heart", hearts = "heart-suit", hedgehog, helicopter,
    helmet = "rescue-workers-helmet", hibiscus, high_heel = "high-heeled-shoe", horse, hospital,
    hot_dog, hourglass = "hourglass-not-done", house, ice, ice_cream = "soft-ice-cream", ice_skate,
    island = "desert-island", jeans, jellyfish, jigsaw = "puzzle-piece", joker,
    juice = "beverage-box", kangaroo, key, keyboard, kite, knife = "kitchen-knife", knot, koala,
    lab_coat, ladybird = "lady-beetle", lantern = "red-paper-lantern", laptop, left = "left-arrow",
    lemon, Leo, leopard, lettuce = "leafy-green", Liberty = "statue-of-liberty", Libra,
    lightning = "cloud-with-lightning", lion, lipstick, lizard, llama, lobster, lollipop,
    lorry = "articulated-lorry", loudspeaker, lungs, mailbox = "closed-mailbox-with-raised-flag",
    mammoth, mango, map = "world-map", mermaid = "woman-merpeople", microphone, microscope,
    milk = "glass-of-milk", minus, mirror, moai, money_bag, monkey, monorail,
    moon = "crescent-moon", moped = "motor-scooter", mosque, motorbike = "motorcycle", Mount_Fuji,
    mountain, mouse, mouth, nail_polish, needle = "sewing-needle", newspaper,
    noodles = "steaming-bowl", nose, note = "musical-note", notepad = "spiral-notepad", octopus,
    ogre, olive, onion, orange = "tangerine", owl, ox, oyster, padlock = "locked", paintbrush,
    painting = "framed-picture", palette = "artist-palette", palm = "palm-tree", pancakes,
    paperclip, parasol = "umbrella-on-ground", parcel = "package", parrot, party_popper,
    pawn = "chess-pawn", pea = "pea-pod", peach, peanuts, pear, pen, pencil, penguin,
    pepper = "bell-pepper", petri_dish, phone = "mobile-phone", piano = "musical-keyboard", pig,
    pill, pilot, pine = "evergreen-tree", pineapple, pirate_flag, pizza, plane = "airplane",
    plaster = "adhesive-bandage", plate = "fork-and-knife-with-plate", plus, polar_bear, police_car,
    popcorn, postbox, pot_plant = "potted-plant", potato, prawn = "shrimp",
    present = "wrapped-gift", pretzel, prince, princess, printer, projector = "film-projector",
    pufferfish = "blowfish", pumpkin = "jack-o-lantern", rabbit, raccoon, radio,
    rain = "cloud-with-rain", ram, rat, razor, rhino = "rhinoceros", rice_ball,
    right = "right-arrow", ring, roadworks = "construction", rocket, rooster, rose,
    ruler = "straight-ruler", sad = "crying-face", safety_pin, sandal = "thong-sandal",
    Santa = "santa-claus", satellite, Saturn = "ringed-planet", saw = "carpentry-saw",
    scared = "fearful-face", scarf, school, scissors, scooter = "kick-scooter", scorpion,
    screwdriver, scroll, seedling, shark, sheep = "ewe", shell = "spiral-shell", shield,
    shirt = "t-shirt", shower, siren = "police-car-light", skis, sledge = "sled", sloth, snail,
    snake, snorkel = "diving-mask", snowflake, snowman = "snowman-without-snow", soap, socks,
    sofa = "couch-and-lamp", spades = "spade-suit", spanner = "wrench", speedboat, spider, sponge,
    spoon, star, steak = "cut-of-meat", stethoscope, stop_sign, stopwatch, strawberry,
    suitcase = "luggage", sun, sun_hat = "womans-hat", sunflower, sunglasses,
    surfer = "person-surfing", sushi, swan, swords = "crossed-swords", synagogue, syringe, T_rex,
    table_tennis = "ping-pong", taco, taxi, tea = "teacup-without-handle", teapot,
    teddy = "teddy-bear", telephone, telescope, television, temple = "hindu-temple", tennis, tent,
    test_tube, thread, thumbs_up, ticket, tiger, times = "multiply", toadstool = "mushroom", toilet,
    Tokyo_Tower, tomato, toothbrush, top_hat, torch = "flashlight", tornado,
    traffic_light = "vertical-traffic-light", train = "locomotive", trainer = "running-shoe", tram,
    troll, trumpet, tulip, turtle, UFO = "flying-saucer", unicorn, up = "up-arrow",
    vampire = "person-vampire", violin, volcano, volleyball, wand = "magic-wand", watch,
    waving = "waving-hand", wind_chime, window, wizard = "man-mage", wolf, yoyo = "yo-yo", zebra,
    zombie = "person-zombie",
}
