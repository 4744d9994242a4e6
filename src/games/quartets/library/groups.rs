//! The built-in groups. Codes hold a group's place in this list and records its name, so new ones go
//! at the end, and none is ever removed, renamed or given other tiles.
//!
//! An entry is a rating, a name, four tiles, and the other tiles and {families} that a player could
//! fairly say fit it too. No board holds a group together with one of those. The groups are
//! model-written, and their ratings and overlaps model-labelled.

use super::families::Family;
use super::pick::Rating::{self, *};
use super::tiles::Tile;

/// Makes a table of each column, so that a player that deals no boards carries only the tiles.
macro_rules! groups {
    ($($rating:ident $name:literal [$($tile:ident)*] [$($overlap:ident)*] $({$($family:ident)*})?)*) => {
        /// One a line, as records name them. Readers see the words `group.NAME`.
        #[cfg(feature = "press")]
        pub const NAMES: &str = concat!($($name, "\n"),*);
        pub static TILES: &[[Tile; 4]] = &[$([$(Tile::$tile),*]),*];
        pub static RATINGS: &[Rating] = &[$($rating),*];
        pub static OVERLAPS: &[&[Tile]] = &[$(&[$(Tile::$overlap),*]),*];
        pub static FAMILIES: &[&[Family]] = &[$(&[$($(Family::$family),*)?]),*];
    };
}

groups! {
    Plain "Fruit" [apple banana grapes pear] [] {Fruit}
    Plain "Vegetables" [carrot broccoli onion potato] [] {Vegetables}
    Plain "Farm animals" [cow pig sheep goat] [dog rabbit] {Livestock}
    Plain "Birds" [owl parrot eagle flamingo] [] {Birds}
    Plain "Insects" [ant bee butterfly ladybird] [] {Bugs}
    Plain "Sea creatures" [octopus shark dolphin jellyfish] [mermaid penguin sponge] {SeaLife}
    Plain "Flowers" [rose tulip sunflower hibiscus] [] {Plants}
    Plain "Musical instruments" [guitar trumpet drum violin] [keyboard microphone note wind_chime]
        {Instruments}
    Plain "Tools" [hammer spanner screwdriver saw] [knife paintbrush ruler scissors spades] {Tools}
    Plain "Footwear" [boot trainer sandal high_heel] [skis socks] {Shoes}
    Plain "Clothes" [dress jeans coat shirt] [cap crown helmet mortarboard skis sun_hat top_hat]
        {Clothes Shoes}
    Plain "Hats" [top_hat cap sun_hat helmet] [cowboy crown mortarboard]
    Plain "Road vehicles" [car bus lorry taxi] [bicycle scooter tram] {Motors}
    Plain "Boats" [canoe boat speedboat ferry] [anchor] {Boats}
    Plain "Flying machines" [plane helicopter rocket UFO] [balloon kite] {Aircraft}
    Plain "Weather" [rain snowflake tornado lightning] [droplet ice] {Weather}
    Plain "Drinks" [coffee milk juice cocktail] [chocolate] {Drinks}
    Plain "Sweet treats" [doughnut lollipop chocolate cupcake] [croissant popcorn] {Sweets}
    Plain "Fast food" [burger chips hot_dog pizza] [burrito doughnut drumstick falafel fizzy_drink
        kebab noodles sandwich taco takeaway]
    Plain "From the bakery" [baguette bagel croissant pretzel] [cake cookie cupcake doughnut
        moon_cake pie shortcake waffle] {Breads}
    Plain "Parts of the face" [eye ear nose mouth] [tongue tooth]
    Plain "Reptiles" [crocodile snake lizard turtle] [diplodocus dragon frog T_rex]
    Plain "African animals" [elephant giraffe zebra rhino] [scorpion] {Exotic}
    Plain "Buildings" [house factory hospital school] [circus Tokyo_Tower] {Buildings}
    Plain "Ball games" [football basketball volleyball baseball] [bowling cricket_bat eight_ball
        goal golfer hockey lacrosse rugby table_tennis tennis water_polo]
    Plain "Things to write with" [pen pencil crayon fountain_pen] [feather keyboard laptop notepad
        paintbrush]
    Plain "Furniture" [bed chair sofa cabinet] [bath clock mirror piano seat television]
    Plain "In the bathroom" [bath toilet shower toothbrush] [bubbles cabinet comb lotion mirror
        plunger razor scales soap sponge toilet_roll]
    Plain "Plants" [cactus palm seedling pot_plant] [] {Plants}
    Plain "Card suits" [clubs diamonds hearts spades] [heart joker rhombus]
    Plain "Maths signs" [plus minus times divide] [] {Symbols}
    Plain "Directions" [up down left right] [compass pointing]
    Plain "Pets" [dog cat hamster rabbit] [horse lizard rat snake turtle] {Pets}
    Plain "Jobs" [chef farmer pilot firefighter] [] {Jobs}
    Plain "Toys" [teddy yoyo kite jigsaw] [baseball basketball boomerang bubbles crayon cricket_bat
        eight_ball football scooter table_tennis tennis train volleyball] {Toys}
    Plain "In the night sky" [moon star comet Saturn] [fireworks satellite UFO] {Sky}
    Plain "Bags" [backpack handbag briefcase suitcase] [basket money_bag purse shopping]
    Plain "Computer kit" [laptop keyboard printer floppy_disk] [CD computer fax headphones mouse
        phone video_game]
    Plain "For cleaning" [broom bucket sponge soap] [bath bin bubbles lotion plunger shower
        toilet_roll toothbrush]
    Plain "Shellfish" [crab lobster prawn oyster] [shell snail squid]
    Plain "On rails" [train tram monorail bullet_train] [coaster] {Rail}
    Plain "Woodland animals" [fox badger hedgehog wolf] [blackbird frog] {Woodland}
    Plain "Meat" [bacon steak drumstick ham] [burger hen hot_dog kebab turkey]
    Plain "Gestures" [thumbs_up waving clapping handshake] [] {Hands}
    Plain "Feelings" [happy sad angry scared] [] {Faces}
    Plain "Places of worship" [church mosque synagogue temple] [shrine]
    Plain "Money" [coin banknote credit_card money_bag] [bank note purse receipt]
    Plain "Tableware" [spoon knife chopsticks plate] [candle coffee cutlery salt tea teapot wine]
    Plain "Star signs" [Aries Leo Gemini Libra] [crab fish goat lion ram scorpion] {Zodiac}
    Plain "Eyewear" [glasses sunglasses goggles snorkel] []
    Plain "They tell the time" [alarm_clock watch hourglass stopwatch] [bell calendar phone]
        {Clocks}
    Tricky "Halloween" [pumpkin ghost bat cobweb] [bone broom candle cat chocolate full_moon
        headstone lantern lollipop ogre owl skull spider sweet troll vampire wizard wolf zombie]
    Tricky "Christmas" [Santa fir snowman present] [angel bell candle deer donkey elf fairy pine
        ribbon sledge snowflake star turkey]
    Tricky "A birthday party" [cake balloon party_popper present] [candle clown cupcake ice_cream
        ribbon shortcake sweet] {Party}
    Tricky "Going camping" [tent torch compass backpack] [axe boot canoe fire fishing knife lantern
        log map mountain pine tin]
    Tricky "At the beach" [parasol shell bikini surfer] [boat bucket coconut coral crab dolphin fish
        frisbee ice_cream island jellyfish kite lifebuoy lobster lotion oyster palm prawn sandal
        shark shorts snorkel spades speedboat sun sun_hat sunglasses swimmer swimsuit turtle
        volleyball wave]
    Tricky "At the doctor’s" [stethoscope syringe pill plaster] [lab_coat needle] {Medicine}
    Tricky "In the laboratory" [microscope test_tube petri_dish lab_coat] [goggles syringe
        thermometer] {Science}
    Tricky "Sewing kit" [needle thread scissors safety_pin] [knot ribbon wool]
    Tricky "Winter sports" [skis ice_skate sledge curling] [cable_car goggles ice ice_hockey skier
        snowboarder snowflake snowman]
    Tricky "They give light" [candle bulb torch lantern] [comet full_moon lightning moon projector
        shooting_star siren sofa star traffic_light] {Glowing}
    Tricky "Pirates" [pirate_flag parrot map anchor] [boat coin compass dagger flag gem hook island
        money_bag ship skull swords telescope]
    Tricky "Creatures of myth" [dragon unicorn mermaid fairy] [] {Legends}
    Tricky "Monsters" [vampire zombie troll ogre] [alien dragon ghost pumpkin villain]
    Tricky "Royalty" [crown castle prince princess] [guard]
    Tricky "At the funfair" [big_wheel coaster carousel circus] [balloon clown juggler popcorn slide
        sweet ticket]
    Tricky "At the cinema" [popcorn clapper ticket projector] [camcorder camera film fizzy_drink
        seat]
    Tricky "The post" [envelope parcel postbox mailbox] [horn love_letter post_office van]
    Tricky "Breakfast" [fried_egg bacon pancakes cereal] [bagel baguette banana beans bread butter
        coffee croissant doughnut egg ham honey juice milk orange tea teapot tomato waffle]
    Tricky "Japanese food" [sushi bento rice_ball noodles] [chopsticks curry dumpling rice
        shaved_ice tea]
    Tricky "Mexican food" [taco burrito chilli avocado] [beans corn flatbread lime pepper]
    Tricky "Dairy" [milk cheese butter ice_cream] [baby_bottle cow custard egg fondue sundae]
    Tricky "Extinct" [dodo mammoth T_rex diplodocus] []
    Tricky "Water birds" [duck swan goose penguin] [flamingo]
    Tricky "Emergency services" [ambulance fire_engine police_car siren] [doctor extinguisher
        firefighter helicopter helmet hospital lifebuoy police_officer]
    Tricky "Famous landmarks" [Liberty moai Mount_Fuji Tokyo_Tower] [big_wheel bridge castle
        mountain museum shrine volcano]
    Tricky "Arms of old" [swords shield bow axe] [bomb boomerang castle dagger hammer helmet knife
        trident]
    Tricky "Indoor games" [dice pawn joker darts] [badminton basketball bowling clubs curling
        diamonds eight_ball hearts jigsaw mahjong spades table_tennis video_game volleyball yoyo]
    Tricky "Inside the body" [brain lungs bone heart] [DNA hearts skull tongue tooth x_ray]
    Tricky "Warm clothes" [scarf gloves coat socks] [boot jeans wool]
    Tricky "Tropical fruit" [pineapple mango coconut banana] [avocado kiwi lemon lime melon orange
        watermelon]
    Tricky "Landscapes" [mountain volcano desert island] [Mount_Fuji sunrise]
    Tricky "Rodents" [mouse rat beaver chipmunk] [hamster rabbit]
    Tricky "Magic" [wand crystal_ball wizard top_hat] [broom dove dragon elf fairy genie joker
        mirror rabbit unicorn]
    Tricky "Stationery" [paperclip drawing_pin ruler notepad] [book paintbrush scroll] {Stationery}
    Tricky "Things to read" [book newspaper scroll map] [books envelope label love_letter notepad
        palm receipt score]
    Tricky "A wedding" [ring bouquet bride champagne] [bell cake church confetti dove dress gem
        hearts in_love present rose top_hat tulip]
    Tricky "Space flight" [astronaut rocket satellite UFO] [alien comet dish Earth full_moon galaxy
        moon Saturn star sun]
    Tricky "Two wheels" [bicycle motorbike moped scooter] [cyclist]
    Tricky "Bats and rackets" [tennis badminton cricket_bat table_tennis] [baseball bat golfer
        hockey ice_hockey lacrosse]
    Tricky "On the dressing table" [lipstick nail_polish mirror comb] [beads gem lotion razor ribbon
        ring]
    Tricky "Australia" [kangaroo koala boomerang surfer] [coral cricket_bat crocodile parrot rugby
        shark sheep snake spider]
    Tricky "They like it cold" [ice snowman polar_bear penguin] [curling ice_cream ice_hockey
        ice_skate mammoth moose Santa seal shaved_ice skier skis sledge snowboarder snowflake sundae
        wolf]
    Tricky "In a salad" [cucumber tomato lettuce pepper] [avocado beans carrot cheese chilli corn
        egg garlic herb olive onion pea potato prawn]
    Tricky "Sound equipment" [microphone headphones radio loudspeaker] [CD hearing_aid keyboard
        megaphone note siren telephone television] {Instruments}
    Tricky "By the roadside" [traffic_light stop_sign fuel_pump roadworks] [mailbox motorway
        postbox] {Notices}
    Tricky "In the art studio" [palette paintbrush painting artist] [crayon pencil]
    Tricky "Beasts of burden" [camel donkey llama ox] [buffalo cow elephant horse]
    Tricky "Things with screens" [television laptop phone computer] [camcorder camera pager
        projector video_game watch]
    Tricky "They hop" [frog kangaroo rabbit grasshopper] [blackbird]
    Tricky "Fasteners" [paperclip safety_pin bolt knot] [chain clamp drawing_pin hook needle padlock
        ribbon thread]
    Tricky "They grow underground" [carrot potato peanuts garlic] [ginger onion sweet_potato]
    Tricky "Hot" [fire sun volcano chilli] [candle coffee curry desert feverish fondue ginger
        hot_dog lightning sparkler star stew tea teapot]
    Colour "Red" [strawberry fire_engine rose lobster] [alarm_clock ambulance apple axe backpack
        bacon balloon beans bikini bowling boxing brick bus calendar car cherries chilli chips
        chocolate chopsticks circus conga crab curling darts desert diamonds dolls drawing_pin
        exclamation extinguisher fan fire firecracker firefighter fizzy_drink flag fondue fuel_pump
        goal guard guitar ham hearts helmet hen hibiscus high_heel in_love lacrosse ladybird lantern
        lifebuoy lipstick loudspeaker magnet mahjong maple_leaf maracas moped motorbike motorboat
        mouth no_cycling no_entry no_phones no_smoking noodles octopus ogre paintbrush pickup pig
        pill plunger popcorn postbox prawn present question racing_car ribbon rock rocket
        roller_skate scarf scissors shrine siren skateboard slide snorkel spaghetti squid steak stew
        stop_sign superhero sweet table_tennis takeaway teapot telephone tennis thermometer tin
        toadstool tomato tongue toolbox toothbrush tractor triangle tulip turkey villain watermelon
        wine]
    Colour "Yellow" [banana lemon chick star] [angel arm baby bee beer bell boot boy bread bride
        broom bulb bus butter candle cheese chips church coin compass corn crane crown custard daisy
        ear elf fairy fire flatbread folder foot frog full_moon garlic ginger giraffe girl grandma
        grandpa honey horn hourglass house key label leg leopard lightning lion mango medal mermaid
        mirror money_bag moon nail_polish nose padlock pancakes parasol parcel pear pill pineapple
        pizza present pretzel prince princess rickshaw roadworks rosette Saturn saxophone scales
        school sheaf shooting_star sledge sponge sun sunflower sunrise taco taxi ticket tiger
        trident trophy trumpet waffle wand warning] {Faces Hands Jobs Athletes}
    Colour "Green" [frog broccoli cactus clover] [alien apple avocado battery beetle bouquet
        caterpillar champagne chilli cocktail corn crayon crocodile cucumber diplodocus dragon Earth
        elf fir grapes grasshopper herb island jigsaw juice kiwi lettuce Liberty lime lizard melon
        mermaid olive palm parrot pea peacock pear pepper pine pot_plant queasy recycling seedling
        shamrock shirt shorts snake square T_rex tea tent test_tube tractor tree turtle water_pistol
        watermelon]
    Colour "Orange" [carrot basketball fox pumpkin] [basket beer biohazard boomerang boot broom
        butterfly cake camel candle canoe carousel cat chipmunk church coin cookie coral cricket_bat
        crown deer dog egg fire fortune_cookie garlic giraffe goat hamster handbag hedgehog
        helicopter honey hourglass house kangaroo kimono lantern leaves leopard lifebuoy lion mango
        maple_leaf money_bag moon_cake octopus onion orange orangutan pancakes parcel peach peanuts
        pencil pineapple pot_plant potato prawn pufferfish radioactive rhombus safety_vest Saturn
        school sledge sloth snail sun sun_hat sunrise surfer sweet_potato synagogue teddy temple
        thread tiger Tokyo_Tower tropical_fish trumpet van vase waffle whisky] {Faces Breads Dishes}
    Pun "Things with keys" [piano keyboard padlock accordion] [bicycle briefcase cabinet computer
        door fax flute hotel house key laptop mailbox map phone saxophone scooter score suitcase
        toolbox tram trumpet] {Motors}
    Sly "Things with shells" [snail turtle egg coconut] [beans beetle chestnut crab fried_egg
        ladybird lobster nest oyster pea peanuts prawn shell taco]
    Sly "Things with strings" [violin kite yoyo bow] [badminton balloon banjo beads bikini fishing
        guitar knot label lacrosse parachute parcel piano tennis thread wind_chime wool]
    Sly "Teeth, but no bite" [saw comb cog key] [cutlery knife skull tooth toothbrush trident]
    Pun "Things with horns" [rhino goat unicorn car] [Aries bicycle bullet_train dragon giraffe horn
        monorail ogre scooter sheep snail train tram trumpet] {Horned Motors Boats}
    Sly "Stripes" [zebra tiger bee barber_pole] [bacon badger boat boomerang cat chipmunk circus
        clapper fizzy_drink lantern lifebuoy lollipop parachute parasol popcorn raccoon rainbow
        roadworks safety_vest scarf skunk snake socks sweet tie tropical_fish watermelon]
    Sly "Spots" [ladybird leopard dice toadstool] [bubble_tea cookie cow deer dog frog giraffe kiwi
        palette peacock petri_dish pizza plaster potato pufferfish seal snake strawberry]
    Sly "Prickly" [cactus hedgehog pufferfish rose] [bee chestnut drawing_pin fir hook mosquito
        needle pine pineapple safety_pin scorpion syringe trident]
    Sly "Things with needles" [syringe compass pine thread] [cactus drawing_pin fir hedgehog needle
        safety_pin wool]
    Pun "Things with scales" [fish snake piano map] [butterfly crocodile diplodocus dragon keyboard
        Libra lizard mermaid note pufferfish ruler scales score set_square shark T_rex thermometer
        tropical_fish turtle] {Instruments}
    Sly "Things with lenses" [camera telescope microscope glasses] [camcorder eye goggles magnifier
        phone projector snorkel sunglasses torch]
    Pun "They ring, or have rings" [bell telephone alarm_clock Saturn] [bagel boxing bride church
        circus clock darts doughnut ear fir key lifebuoy log onion pager phone pine raccoon ring
        siren timer tree wind_chime wrestlers]
    Sly "They melt" [ice candle snowman butter] [cheese chocolate crayon fondue ice_cream lollipop
        shaved_ice snowflake sundae sweet]
    Pun "They spin" [yoyo tornado Earth spider] [baseball basketball big_wheel boomerang bowling
        carousel cassette caterpillar CD cobweb cog coin cricket_bat curling eight_ball football
        frisbee galaxy gymnast helicopter mirror_ball moon rugby Saturn table_tennis tennis UFO
        volleyball wheel]
    Pun "Things with blades" [scissors helicopter ice_skate razor] [axe canoe cutlery dagger fan
        fencer ice_hockey knife rower saw screwdriver sledge swords]
    Sly "All about eight" [octopus spider eight_ball stop_sign] [crab eight infinity pawn scorpion
        squid]
    Sly "You peel them" [banana orange onion potato] [carrot chestnut corn cucumber egg garlic
        ginger label plaster prawn sweet_potato] {Fruit}
    Sly "They pop" [balloon popcorn bubbles champagne] [confetti corn ear firecracker fireworks
        fizzy_drink lollipop party_popper]
    Sly "Creatures of the zodiac" [ram crab lion scorpion] [buffalo cow dog dragon fish goat horse
        monkey ox pig rabbit rat rooster sheep snake tiger tropical_fish] {Zodiac}
    Sly "Chinese zodiac" [dragon rat monkey rooster] [boar buffalo cow dog goat hen horse mouse ox
        pig poodle rabbit ram sheep snake tiger]
    Pun "___fish" [star cat lion clown] [angel bat boar bone buffalo butterfly cow dog fish flag
        frog goat guitar ice jellyfish moon needle parrot pilot pufferfish rabbit rainbow ribbon
        rock saw scorpion shell sun swords tiger tropical_fish trumpet zebra]
    Pun "___ball" [foot basket eye fire] [baseball basketball bone bowling butter chain cheese
        cricket_bat crystal_ball eight_ball fly football goal golfer hockey melon mirror mirror_ball
        moon rice_ball rugby table_tennis tennis volleyball wool]
    Pun "___fly" [butter dragon fire horse] [butterfly crane deer fly house lantern rock]
    Pun "___cake" [cheese carrot fish sponge] [butter cake chocolate coffee corn crab cupcake ginger
        honey ice_cream moon moon_cake pancakes potato pumpkin rice rock shortcake tea] {Fruit}
    Pun "___worm" [book ear ring Earth] [books caterpillar heart hook ribbon thread worm]
    Pun "Sea ___" [horse lion shell cucumber] [angel bed butterfly cow dog dragon eagle elephant fan
        grapes ice lettuce monkey otter pig plane salt snail snake spider sponge star turtle wave
        wolf]
    Pun "They rhyme with ‘lane’" [brain chain train plane] [bullet_train champagne crane rain
        white_cane]
    Pun "They rhyme with ‘vote’" [goat coat boat note] [banknote lab_coat motorboat speedboat]
    Pun "They sound like letters" [bee eye tea pea] [sheep]
    Sly "Also colours" [orange rose olive coral] [aubergine avocado banana brick camel champagne
        cherries chestnut chocolate coffee flamingo ginger honey lemon lime mango peach peacock pear
        pumpkin strawberry tomato wine]
    Sly "Cinderella" [pumpkin high_heel mouse fairy] [alarm_clock ballet_shoes bride broom carriage
        castle clock crown dress horse hourglass lizard prince princess rat shoe stopwatch wand
        watch]
    Sly "Alice in Wonderland" [rabbit teapot top_hat hearts] [cake cat caterpillar clock clubs crown
        diamonds dodo door flamingo hedgehog key lobster mirror mouse pawn pig rose spades tea
        toadstool turtle watch]
    Sly "Jack and the Beanstalk" [beans cow axe goose] [boy castle cloud coin egg hen money_bag ogre
        seedling troll]
    Pun "Also on a computer" [mouse cookie cloud window] [apple bin bookmark CD chips clipboard
        cobweb computer down envelope floppy_disk folder key keyboard laptop left notepad printer
        ram right shell up worm]
    Sly "Fruit with a stone" [cherries peach avocado olive] [coconut mango]
    Pun "Legs, but no walking" [chair bed jeans telescope] [bath cabinet drumstick ham ladder leg
        piano roadworks seat shorts sofa triangle]
    Sly "They come in pairs" [socks gloves chopsticks skis] [arm boxing cherries crutch cutlery dice
        ear eye foot footprints Gemini glasses goggles headphones jeans leg lungs maracas scissors
        shorts sunglasses swords two wing wrestlers] {Shoes}
    Sly "Moved by the wind" [kite boat wind_chime flag] [balloon bubbles cloud feather finish_flag
        frisbee leaves maple_leaf parachute pirate_flag rain snowflake tornado wave white_flag wind]
    Sly "Slow movers" [snail sloth turtle caterpillar] [jellyfish koala oyster tractor worm zombie]
    Pun "You blow them" [trumpet bubbles candle nose] [balloon bulb cake flute horn saxophone wind]
    Sly "You throw them" [boomerang frisbee dice darts] [axe baseball basketball bomb bouquet
        bowling coin confetti cricket_bat curling dagger eight_ball football lifebuoy rice rock
        rugby table_tennis tennis volleyball water_polo yoyo]
    Sly "Out at night" [owl bat badger raccoon] [beaver boar cat cockroach fox ghost hamster
        hedgehog leopard mosquito mouse rat scorpion skunk vampire wolf zombie] {Sky}
    Plain "Summer fruit" [strawberry cherries watermelon blueberries] [] {Fruit}
    Plain "Fruit salad" [orange melon peach kiwi] [] {Fruit}
    Plain "Fruit juices" [apple orange pineapple lime] [carrot juice] {Fruit}
    Plain "From the orchard" [pear cherries peach lemon] [blossom chestnut tree] {Fruit}
    Plain "The vegetable patch" [aubergine corn pea cucumber] [] {Vegetables}
    Plain "Roots and tubers" [sweet_potato ginger carrot potato] [peanuts] {Vegetables}
    Plain "Eat your greens" [broccoli lettuce pea pepper] [] {Vegetables}
    Plain "Seasonings" [salt herb garlic chilli] [ginger honey lemon lime onion pepper]
    Plain "Desserts" [custard sundae pie waffle] [] {Sweets}
    Plain "Cakes" [cake cupcake shortcake moon_cake] [] {Sweets}
    Plain "Sugary things" [sweet lollipop honey cookie] [fizzy_drink] {Sweets}
    Plain "Breads" [bread flatbread baguette bagel] [] {Breads}
    Plain "Hot dinners" [spaghetti curry stew paella] [] {Dishes}
    Plain "Street food" [kebab falafel taco hot_dog] [pretzel waffle] {Dishes}
    Plain "Chinese food" [dumpling fortune_cookie takeaway noodles] [bubble_tea chopsticks moon_cake
        rice tea]
    Plain "Rice dishes" [rice paella sushi curry] [bento burrito rice_ball sheaf]
    Plain "Between two slices" [sandwich burger hot_dog kebab] [burrito falafel taco] {Breads}
    Plain "Soft drinks" [juice fizzy_drink bubble_tea tea] [] {Drinks}
    Plain "At the bar" [beer wine whisky cocktail] [peanuts] {Drinks}
    Plain "Snacks" [popcorn peanuts pretzel chips] [chestnut olive sandwich] {Sweets}
    Plain "Nuts and seeds" [chestnut peanuts coconut beans] [corn pea sunflower]
    Plain "At the fishmonger’s" [fish squid prawn crab] [sushi] {SeaLife}
    Plain "In the fridge" [milk egg cheese ham] [beer butter custard fizzy_drink ice juice] {Dishes
        Vegetables}
    Plain "In the larder" [tin jar honey rice] [beans bread cereal garlic onion potato salt
        spaghetti]
    Plain "The cat family" [lion tiger leopard cat] [Leo]
    Plain "The dog family" [wolf fox poodle guide_dog] [dog]
    Plain "Bears" [bear panda polar_bear teddy] [koala]
    Plain "The horse family" [horse donkey zebra unicorn] [carousel]
    Plain "Cattle" [cow ox buffalo bison] [Taurus]
    Plain "Jungle animals" [gorilla orangutan monkey sloth] [frog lizard] {Exotic}
    Plain "On safari" [hippo lion elephant leopard] [] {Exotic}
    Plain "Poultry" [hen turkey duck rooster] [drumstick] {Birds}
    Plain "Birds in the park" [blackbird dove swan peacock] [] {Birds}
    Plain "Creepy-crawlies" [spider worm beetle caterpillar] [] {Bugs}
    Plain "Pests" [fly mosquito cockroach rat] [mouse] {Bugs}
    Plain "Minibeasts" [grasshopper scorpion ant snail] [] {Bugs}
    Plain "Sea mammals" [whale seal dolphin otter] [polar_bear] {SeaLife}
    Plain "Kinds of fish" [fish shark pufferfish tropical_fish] [Pisces] {SeaLife}
    Plain "Molluscs" [snail squid octopus oyster] [] {SeaLife}
    Plain "Beasts of the forest" [deer boar bear moose] [] {Woodland}
    Plain "Small and furry" [hamster mouse chipmunk rabbit] [cat koala poodle] {Woodland}
    Plain "North American animals" [skunk raccoon beaver bison] [eagle polar_bear turkey] {Woodland}
    Plain "In the farmyard" [pig hen donkey goose] [cat dog farmer tractor] {Livestock}
    Plain "Woolly animals" [sheep ram llama mammoth] [bison camel goat poodle wool]
    Plain "Scaly beasts" [T_rex diplodocus crocodile lizard] [dragon fish mammoth snake turtle]
    Plain "Spring flowers" [blossom daisy hyacinth tulip] [] {Plants}
    Plain "At the florist’s" [bouquet rose lotus pot_plant] [vase] {Plants}
    Plain "Trees" [tree pine palm fir] [log] {Plants}
    Plain "Leaves" [maple_leaf clover herb leaves] [lettuce] {Plants}
    Plain "Wind instruments" [flute saxophone trumpet horn] [] {Instruments}
    Plain "String instruments" [banjo guitar violin piano] [] {Instruments}
    Plain "Percussion" [drum conga maracas bell] [wind_chime] {Instruments}
    Plain "In the workshop" [clamp toolbox bolt axe] [] {Tools}
    Plain "On a building site" [crane brick builder ladder] [helmet lorry roadworks safety_vest]
        {Tools}
    Plain "Summer clothes" [shorts vest sandal sun_hat] [cap sunglasses] {Clothes}
    Plain "Gowns and robes" [kimono sari dress lab_coat] [] {Clothes}
    Plain "Smart clothes" [tie blouse shoe top_hat] [high_heel] {Clothes}
    Plain "For swimming" [swimsuit bikini goggles snorkel] [lifebuoy shorts swimmer]
    Plain "On your feet" [ballet_shoes shoe socks roller_skate] [skis] {Shoes}
    Plain "Jewels" [ring gem beads crown] [diamonds medal watch]
    Plain "Working vehicles" [tractor van pickup lorry] [crane] {Motors}
    Plain "Public transport" [bus metro tram trolleybus] [bus_stop cable_car ferry rickshaw taxi]
        {Rail}
    Plain "Cars" [car racing_car police_car taxi] [] {Motors}
    Plain "The railway" [station track carriage train] [ticket] {Rail}
    Plain "Ships" [ship liner ferry motorboat] [anchor] {Boats}
    Plain "Wheels with no engine" [skateboard roller_skate scooter bicycle] [] {Wheels}
    Plain "At the airport" [take_off passport suitcase plane] [helicopter pilot seat ticket trolley]
    Plain "Homes" [cottage hut tent castle] [hotel house nest]
    Plain "In the high street" [bank post_office shop hotel] [] {Buildings}
    Plain "Big buildings" [stadium museum office factory] [] {Buildings}
    Plain "Parts of a building" [door window brick lift] [house ladder]
    Plain "Team sports" [rugby hockey football lacrosse] [rower water_polo] {Sports}
    Plain "Combat sports" [boxing judo fencer wrestlers] [fist ninja swords]
    Plain "Water sports" [swimmer surfer rower water_polo] [boat canoe fishing snorkel speedboat]
    Plain "Athletes" [runner gymnast weightlifter cyclist] [] {Athletes}
    Plain "On snow and ice" [skier snowboarder ice_hockey sledge] [curling ice_skate penguin
        polar_bear skis snowman]
    Plain "Prizes" [trophy medal rosette money_bag] [crown present ribbon]
    Plain "Flags" [finish_flag white_flag pirate_flag flag] []
    Plain "The family" [baby girl grandma grandpa] [boy bride]
    Plain "Law and order" [judge police_officer detective guard] [police_car scales siren]
    Plain "Professions" [doctor teacher scientist mechanic] [] {Jobs}
    Plain "Performers" [singer juggler clown gymnast] [artist masks wizard]
    Plain "Magical beings" [elf genie wizard angel] [] {Legends}
    Plain "Comic-book characters" [superhero villain robot ninja] [cowboy detective] {Legends}
    Plain "Parts of the body" [arm leg foot tongue] [] {Body}
    Plain "The skeleton" [skull bone tooth x_ray] []
    Plain "Expressions" [laughing winking surprised confused] [] {Faces}
    Plain "Feeling ill" [feverish queasy sneezing bandaged] [] {Faces Medicine}
    Plain "Hand signs" [victory OK pointing thumbs_down] [] {Hands}
    Plain "Punctuation" [question exclamation hash asterisk] [] {Symbols}
    Plain "Odd numbers" [one three five seven] [] {Digits}
    Plain "Even numbers" [two four six eight] [eight_ball] {Digits}
    Plain "From seven to ten" [seven eight nine ten] [] {Digits}
    Plain "Shapes" [circle square triangle rhombus] [diamonds hearts star]
    Plain "Danger signs" [warning radioactive biohazard skull] [] {Notices}
    Plain "Not allowed" [no_entry no_smoking no_cycling no_phones] [] {Notices}
    Plain "Buttons on a player" [play pause rewind eject] [down left right up]
    Plain "The horoscope" [Taurus Cancer Virgo Pisces] [crab fish] {Zodiac}
    Plain "Astrology" [Scorpio Sagittarius Capricorn Aquarius] [scorpion] {Zodiac}
    Plain "Phases of the moon" [full_moon new_moon half_moon moon] [] {Sky}
    Plain "Outer space" [galaxy shooting_star Earth sun] [alien astronaut rocket satellite UFO]
        {Sky}
    Plain "The forecast" [fog wind cloud sun] [thermometer] {Weather}
    Plain "Water" [wave droplet fountain rain] [Aquarius bath bubbles ice shower]
    Plain "Telephones" [phone telephone fax pager] [no_phones]
    Plain "Recordings" [CD cassette floppy_disk film] [camcorder]
    Plain "Cameras and film" [camera camcorder projector clapper] [cassette film phone]
    Plain "Electricity" [battery plug bulb lightning] [magnet torch]
    Plain "In the office" [folder clipboard calendar chart] [bin briefcase cabinet computer fax
        laptop office printer telephone] {Stationery}
    Plain "In a pencil case" [pencil ruler set_square scissors] [] {Stationery}
    Plain "At the library" [books book bookmark newspaper] [scroll student]
    Plain "At school" [teacher student school mortarboard] [abacus backpack book books] {Stationery}
    Plain "In hospital" [doctor x_ray thermometer crutch] [bed] {Medicine}
    Plain "Science" [atom DNA magnet flask] [telescope] {Science}
    Plain "Playtime" [dolls water_pistol slide frisbee] [] {Toys}
    Plain "Games" [video_game mahjong dice jigsaw] [bowling darts eight_ball joker] {Toys}
    Plain "Fireworks night" [fireworks sparkler firecracker rocket] [bomb fire]
    Plain "Celebrations" [confetti party_popper champagne mirror_ball] [] {Party}
    Plain "Timers" [clock timer stopwatch hourglass] [] {Clocks}
    Plain "Going shopping" [trolley shopping receipt purse] [banknote basket coin credit_card
        handbag label shop]
    Plain "Toiletries" [lotion razor soap comb] [lipstick mirror nail_polish sponge toilet_roll
        toothbrush]
    Plain "Containers" [jar vase barrel basket] [baby_bottle bin bucket honey parcel takeaway teapot
        tin toolbox]
    Plain "Weapons" [dagger bomb trident bow] [axe boomerang knife shield swords water_pistol]
    Plain "Things to sit on" [seat chair sofa wheelchair] [bed bicycle horse toilet]
    Plain "Needlework" [wool thread needle ribbon] [knot safety_pin scissors]
    Plain "In the kitchen" [cutlery teapot knife timer] [chef chopsticks fried_egg jar plate salt
        scales spoon stew tin]
    Plain "Music" [note score headphones CD] [loudspeaker microphone radio singer] {Instruments}
    Plain "Safety kit" [helmet safety_vest extinguisher lifebuoy] [gloves goggles parachute plaster
        safety_pin shield]
    Plain "Works of art" [painting vase moai Liberty] [fountain museum palette]
    Plain "Mountains" [mountain Mount_Fuji volcano rock] [cable_car]
    Plain "All about birds" [feather wing egg nest] [drumstick] {Birds}
    Plain "Letters and cards" [love_letter envelope ticket name_badge] [credit_card joker label
        mailbox postbox receipt scroll]
    Plain "Symbols" [peace yin_yang recycling infinity] [atom] {Symbols Notices Zodiac}
    Plain "Sums" [equals abacus plus times] [] {Symbols Digits}
    Plain "On the road" [motorway bus_stop traffic_light bridge] [fuel_pump] {Motors Notices}
    Plain "Aids for the senses" [white_cane hearing_aid guide_dog glasses] [crutch magnifier
        wheelchair]
    Plain "Aim and score" [darts bowling golfer eight_ball] [bow] {Sports}
    Plain "Ice-cold treats" [ice_cream sundae shaved_ice ice] [lollipop]
    Plain "Cereal crops" [corn sheaf rice cereal] [bread popcorn]
    Plain "Italian food" [pizza spaghetti olive tomato] [aubergine cheese coffee garlic ham herb
        ice_cream wine]
    Plain "Childhood" [boy girl teddy kite] [baby] {Toys}
    Plain "Coffee break" [coffee doughnut cookie croissant] [milk tea teapot] {Sweets}
    Plain "In the garden" [tree daisy fountain hedgehog] [blackbird cottage slide] {Plants Bugs}
    Plain "Animals of Asia" [panda tiger orangutan camel] [peacock] {Exotic}
    Plain "In the sports bag" [trainer shorts vest judo] [goggles] {Clothes Sports}
    Tricky "Bedtime" [sleeping yawning bed teddy] [alarm_clock book moon toothbrush]
    Tricky "Valentine’s Day" [love_letter in_love rose chocolate] [bouquet champagne heart hearts
        present ring]
    Tricky "A new baby" [baby baby_bottle teddy safety_pin] [angel milk]
    Tricky "Easter" [egg rabbit chick chocolate] [basket bell church hen nest sheep tulip]
    Tricky "Autumn" [leaves chestnut toadstool pumpkin] [apple corn fog grapes hedgehog maple_leaf
        pear rain sheaf umbrella wind]
    Tricky "Spring" [blossom nest seedling butterfly] [bee blackbird chick daisy egg hyacinth rabbit
        rainbow tulip]
    Tricky "Winter" [snowflake scarf sledge fir] [coat curling gloves ice ice_hockey ice_skate pine
        Santa skier skis sneezing snowboarder snowman]
    Tricky "A rainy day" [umbrella rain boot rainbow] [cloud coat droplet lightning snail]
    Tricky "A heatwave" [sun thermometer fan sunglasses] [desert ice ice_cream lotion parasol
        shaved_ice shorts sun_hat]
    Tricky "A picnic" [basket sandwich ant juice] [cheese cutlery fizzy_drink pie plate wine] {Fruit
        Breads}
    Tricky "A barbecue" [fire steak corn burger] [bacon beer drumstick ham hot_dog kebab log]
    Tricky "Baking a cake" [egg butter timer scales] [cake chef chocolate cupcake honey milk spoon]
    Tricky "France" [baguette croissant wine rooster] [artist champagne cheese cyclist frog grapes
        poodle snail]
    Tricky "Japan" [kimono shrine ninja bullet_train] [bento blossom chopsticks fan judo lantern
        Mount_Fuji noodles ogre rice_ball shaved_ice sushi tea Tokyo_Tower wind_chime]
    Tricky "China" [panda lantern mahjong dragon] [abacus chopsticks dumpling fan firecracker
        fortune_cookie moon_cake noodles rice table_tennis takeaway tea yin_yang]
    Tricky "India" [sari curry peacock rickshaw] [cow cricket_bat elephant flatbread lotus mango
        rice tea temple tiger]
    Tricky "Canada" [maple_leaf moose ice_hockey beaver] [bear canoe curling goose lacrosse pancakes
        pine polar_bear]
    Tricky "Britain" [guard teapot crown umbrella] [banknote bus castle chips cricket_bat detective
        fog football postbox prince princess rain rose rugby taxi tea]
    Tricky "The United States" [Liberty eagle baseball hot_dog] [banjo basketball bison burger
        cowboy jeans pickup turkey]
    Tricky "Switzerland" [fondue watch cable_car bank] [cheese chocolate clock cow knife mountain
        skier skis]
    Tricky "The Wild West" [cowboy cactus horse banjo] [bison boot cow desert jeans snake train
        whisky]
    Tricky "Ancient Greece" [museum vase trident olive] [grapes owl scroll shield]
    Tricky "In the desert" [desert camel scorpion cactus] [lizard palm snake sun]
    Tricky "The Arctic" [polar_bear seal whale ice] [deer moose penguin Santa sledge snowflake wolf]
    Tricky "In the pond" [frog duck lotus fish] [beaver fishing goose mosquito otter snail swan
        tropical_fish turtle]
    Tricky "A coral reef" [coral tropical_fish snorkel turtle] [island sponge] {SeaLife}
    Tricky "A desert island" [island palm coconut footprints] [boat crab hut map parrot shell wave]
    Tricky "On board ship" [anchor lifebuoy knot compass] [map pirate_flag telescope wave] {Boats}
    Tricky "Gone fishing" [fishing hook worm bucket] [boat canoe fish fly motorboat tropical_fish]
    Tricky "Harvest time" [tractor sheaf farmer corn] [apple basket grapes potato pumpkin]
    Tricky "Beekeeping" [bee honey sunflower jar] [blossom clover daisy]
    Tricky "A detective story" [detective magnifier footprints dagger] [DNA judge knife paw_prints
        police_car police_officer question villain]
    Tricky "Science fiction" [alien robot UFO galaxy] [astronaut rocket satellite Saturn superhero]
    Tricky "A haunted house" [ghost cobweb headstone skull] [bat bone candle chain pumpkin scared
        spider vampire zombie]
    Tricky "The Middle Ages" [castle shield scroll horse] [axe bow crown dagger dragon prince
        princess swords]
    Tricky "The circus" [circus clown juggler elephant] [gymnast horse lion popcorn seal ticket
        tiger top_hat]
    Tricky "At the theatre" [masks ticket ballet_shoes clapping] [seat singer]
    Tricky "A pop concert" [singer microphone guitar loudspeaker] [clapping drum mirror_ball note
        piano saxophone stadium ticket]
    Tricky "A football match" [goal stadium football megaphone] [flag shirt shorts ticket trophy]
    Tricky "Motor racing" [racing_car finish_flag wheel fuel_pump] [car champagne helmet mechanic
        motorbike stopwatch trophy]
    Tricky "A marathon" [runner trainer stopwatch medal] [finish_flag shorts trophy vest]
    Tricky "A mountain hike" [boot map mountain backpack] [cable_car compass goat pine rock tent]
    Tricky "On holiday" [hotel passport camera suitcase] [island liner map parasol plane sunglasses
        take_off tent ticket]
    Tricky "At the dentist’s" [tooth toothbrush mouth syringe] [doctor mirror tongue x_ray]
    Tricky "At the hairdresser’s" [barber_pole scissors comb mirror] [lotion razor]
    Tricky "Fighting a fire" [firefighter extinguisher ladder fire] [axe bucket fire_engine helmet
        siren]
    Tricky "The plumber’s visit" [plunger toilet droplet spanner] [bath bucket shower toolbox]
    Tricky "Down the mine" [pickaxe gem rock lantern] [diamonds helmet lift torch]
    Tricky "Wrapping a gift" [present ribbon scissors label] [knot parcel]
    Tricky "Bringers of luck" [clover ladybird fingers_crossed shooting_star] [coin fortune_cookie
        pig rabbit rainbow seven shamrock toadstool]
    Tricky "Peace" [dove peace white_flag handshake] [olive victory yin_yang]
    Tricky "At the casino" [dice joker coin spades] [banknote chips clubs diamonds hearts money_bag
        seven]
    Tricky "Walking the dog" [dog bone paw_prints frisbee] [guide_dog poodle tennis]
    Tricky "Cat and mouse" [cat mouse mousetrap cheese] [milk paw_prints rat wool]
    Tricky "Early morning" [sunrise alarm_clock rooster coffee] [blackbird cereal croissant
        fried_egg newspaper shower sun toothbrush yawning]
    Tricky "Going green" [recycling bin bicycle Earth] [cyclist seedling tree]
    Tricky "Sending a signal" [dish satellite radio television] [fax pager phone telephone]
    Tricky "Solving a puzzle" [thinking jigsaw question brain] [bulb confused detective magnifier
        pencil]
    Tricky "Old technology" [fax cassette floppy_disk abacus] [camcorder CD film hourglass pager
        projector radio telephone train]
    Tricky "They measure" [ruler scales thermometer stopwatch] [compass set_square] {Clocks}
    Tricky "Made of paper" [newspaper toilet_roll receipt envelope] [banknote book bookmark books
        calendar confetti fan folder joker label lantern love_letter map notepad parcel score scroll
        takeaway ticket]
    Tricky "Made of glass" [window jar test_tube crystal_ball] [beer bulb champagne cocktail flask
        glasses hourglass magnifier milk mirror mirror_ball petri_dish sunglasses thermometer whisky
        wine]
    Tricky "Made of wood" [log violin chair canoe] [abacus banjo barrel bed boomerang broom
        chopsticks cricket_bat dolls door guitar hut ladder mousetrap pawn pencil sledge tree]
    Tricky "Made of metal" [chain anchor key paperclip] [barrel bell cog coin crown cutlery dagger
        flute hook horn knife magnet medal needle padlock razor ring robot safety_pin saxophone
        scissors shield spoon swords tin trident trophy trumpet] {Tools}
    Tricky "They fly" [blackbird bat bee plane] [balloon boomerang frisbee kite superhero] {Birds
        Winged Aircraft}
    Tricky "They swim" [otter swan swimmer shark] [beaver crocodile duck frog goose hippo mermaid
        penguin polar_bear water_polo] {SeaLife}
    Tricky "Giants of nature" [whale elephant diplodocus giraffe] [bison hippo mammoth moose
        mountain rhino T_rex]
    Tricky "Horns and antlers" [deer moose ox ram] [giraffe sheep unicorn] {Horned}
    Tricky "They lay eggs" [hen turtle crocodile frog] [crab diplodocus dragon fish lizard lobster
        octopus prawn pufferfish shark snake squid T_rex tropical_fish] {Birds Bugs}
    Tricky "They climb trees" [koala sloth chipmunk orangutan] [bear cat gorilla leopard monkey
        panda raccoon snake]
    Tricky "They burrow" [worm badger rabbit ant] [chipmunk fox hamster mouse rat skunk]
    Tricky "They take you up" [lift ladder cable_car rocket] [balloon big_wheel crane up] {Aircraft}
    Tricky "Noisy" [siren megaphone drum firecracker] [alarm_clock baby bomb fireworks lightning
        loudspeaker motorbike party_popper radio rooster] {Instruments}
    Tricky "In uniform" [guard pilot police_officer chef] [astronaut doctor firefighter judge judo]
    Tricky "Kept in a pocket" [key coin phone comb] [banknote credit_card lipstick pager pen purse
        receipt sweet ticket]
    Tricky "A train journey" [ticket suitcase station seat] [clock] {Rail}
    Sly "Black and white" [panda zebra penguin piano] [badger clapper cow dice eight_ball film
        finish_flag football newspaper pirate_flag raccoon rice_ball score skunk x_ray yin_yang]
    Sly "They sting" [bee jellyfish scorpion mosquito] [ant cactus chilli onion Scorpio syringe]
    Sly "Claws and pincers" [lobster eagle bear scorpion] [badger beetle Cancer cat crab dog dragon
        koala leopard lion panda polar_bear Scorpio sloth T_rex tiger wolf] {Birds}
    Sly "Tusks and fangs" [elephant boar vampire snake] [bat dog hippo leopard lion mammoth ogre
        spider T_rex tiger tooth wolf]
    Sly "Long necks" [giraffe swan flamingo guitar] [banjo camel champagne diplodocus flask goose
        llama peacock vase violin]
    Sly "No legs" [snake worm snail whale] [coral dolphin fish genie ghost jellyfish mermaid oyster
        pufferfish seal shark snowman tropical_fish]
    Sly "Birds that hardly fly" [penguin dodo chick turkey] [drumstick hen kiwi rooster]
    Sly "Wings without feathers" [bat plane dragon fly] [] {Winged}
    Sly "They sleep all winter" [bear hedgehog bat frog] [badger chipmunk hamster ladybird lizard
        skunk sleeping snail snake turtle]
    Sly "They change form" [caterpillar frog moon vampire] [butterfly cloud egg full_moon genie
        half_moon ice new_moon octopus pumpkin seedling wolf]
    Sly "Famous for their tails" [peacock comet mermaid kite] [beaver chipmunk fox horse kangaroo
        lizard monkey mouse pig raccoon rat rooster scorpion shooting_star skunk turkey whale]
    Sly "A hole in the middle" [doughnut CD lifebuoy toilet_roll] [bagel bolt cog pretzel ring
        thread wheel]
    Sly "Full of holes" [cheese sponge flute goal] [basket bowling cobweb film golfer lacrosse salt
        shower tennis waffle]
    Sly "Spirals" [shell galaxy DNA tornado] [bolt cobweb lollipop notepad ram snail]
    Sly "Three corners" [set_square pizza warning tent] [boat cheese eject fir flag Mount_Fuji
        mountain pine play rice_ball sandwich shortcake triangle volcano watermelon]
    Sly "Round as a ball" [Earth orange mirror_ball wool] [baseball basketball blueberries bomb
        bowling bubbles circle coconut crystal_ball eight_ball falafel football full_moon melon
        new_moon pufferfish Saturn sun tennis volleyball]
    Sly "Curved" [banana boomerang rainbow moon] [bow bridge chilli croissant hook horn magnet prawn
        saxophone]
    Sly "Sticky" [honey plaster cobweb label] [lollipop magnet snail sweet]
    Sly "Slippery" [soap ice banana fish] [butter frog ice_skate lotion slide snail tropical_fish
        worm]
    Sly "They smell strong" [skunk garlic cheese socks] [bin coffee fish foot herb hyacinth nose
        onion rose toilet trainer]
    Sly "They float" [duck balloon lifebuoy ice] [astronaut bubbles cloud feather genie ghost goose
        log lotus swan swimmer] {Boats}
    Sly "They explode" [bomb volcano fireworks popcorn] [balloon confetti firecracker party_popper
        rocket star]
    Sly "They spout" [whale fountain water_pistol teapot] [champagne dolphin elephant extinguisher
        shower volcano]
    Sly "They fall" [rain leaves shooting_star parachute] [apple chestnut coconut confetti droplet
        feather maple_leaf snowflake tooth]
    Sly "They bounce" [basketball kangaroo tennis gymnast] [balloon baseball football frog
        grasshopper rabbit rugby table_tennis volleyball yoyo]
    Sly "They fold up" [umbrella fan map laptop] [accordion banknote chair envelope folder glasses
        ladder newspaper parachute parasol scooter sunglasses tent wheelchair]
    Sly "Rolled up" [scroll toilet_roll burrito hedgehog] [cassette croissant film newspaper snail
        sushi thread wool]
    Sly "You light them" [candle sparkler log lantern] [bomb] {Glowing}
    Sly "You tie them" [tie trainer ribbon scarf] [ballet_shoes balloon bikini boot ice_skate judo
        kimono knot parcel present roller_skate shoe thread]
    Sly "You shake them" [maracas cocktail dice salt] [baby_bottle bell handshake thermometer]
    Sly "You ride them" [horse bicycle camel coaster] [big_wheel broom carousel cyclist donkey
        elephant moped motorbike scooter skateboard sledge wave]
    Sly "You open them" [door tin envelope umbrella] [book briefcase champagne dolls eye fan folder
        jar laptop love_letter mailbox mouth oyster padlock parachute parasol parcel present purse
        suitcase toolbox window]
    Sly "They need batteries" [torch watch pager hearing_aid] [alarm_clock battery car clock
        megaphone robot stopwatch] {Gadgets}
    Sly "Things with handles" [teapot suitcase door bucket] [basket beer briefcase broom cabinet
        coffee fried_egg handbag knife magnifier paella shopping stew trolley umbrella vase window]
        {Tools}
    Sly "Layers" [onion dolls lettuce shortcake] [books burger cake croissant Earth pancakes rainbow
        sandwich]
    Sly "They show the way" [compass guide_dog map pointing] [down footprints left right star torch
        up white_cane]
    Sly "Their faces are hidden" [ninja fencer superhero masks] [astronaut bride clown raccoon
        snorkel villain]
    Sly "They grant wishes" [genie shooting_star fairy fountain] [cake Santa star wand wizard]
    Sly "Snow White" [apple mirror pickaxe princess] [castle comb cottage crown gem prince seven
        snowflake]
    Sly "Little Red Riding Hood" [wolf grandma basket girl] [axe bed cake cottage pine tree wine]
    Sly "The Three Little Pigs" [pig brick sheaf wolf] [cottage house hut log three wind]
    Sly "Peter Pan" [hook crocodile fairy alarm_clock] [boy clock island mermaid pirate_flag ship]
    Sly "The Wizard of Oz" [tornado lion brain rainbow] [balloon brick broom dog girl heart hearts
        high_heel monkey robot shoe wizard]
    Sly "The Musicians of Bremen" [donkey dog cat rooster] [guide_dog poodle]
    Sly "Rock, paper, scissors" [rock scroll scissors fist] [newspaper notepad victory]
    Sly "The four elements" [fire droplet wind Earth] [rock tornado wave]
    Sly "All about three" [trident shamrock traffic_light rickshaw] [biohazard radioactive recycling
        set_square three triangle]
    Pun "Sun___" [glasses bed fish bath] [bear dog dress lotion sun sun_hat sunflower sunglasses
        sunrise tea]
    Pun "Snow ___" [boot shoe goose leopard] [angel bank cap castle chain crab Earth fox goggles
        monkey owl pea snowboarder snowflake snowman]
    Pun "___house" [tree dog boat hen] [bath cat clubs coffee cow curry dolls farmer fire guard ice
        monkey pancakes school station steak tea wheel]
    Pun "They rhyme with ‘hair’" [bear pear square chair] [polar_bear wheelchair]
    Pun "They rhyme with ‘knee’" [key tree three bee] [bubble_tea CD pea tea]
    Pun "They rhyme with ‘sky’" [pie tie fly eye] [butterfly]
    Pun "They rhyme with ‘far’" [car star jar guitar] [cable_car police_car racing_car
        shooting_star]
    Pun "They rhyme with ‘block’" [rock clock padlock peacock] [alarm_clock shamrock socks]
    Pun "They rhyme with ‘jog’" [dog frog log fog] [cog guide_dog hedgehog hot_dog]
    Pun "Silent letters" [knife comb island ghost] [bomb castle chestnut knot rhino sandwich
        scissors swords thumbs_down thumbs_up wrestlers]
    Pun "The same in the plural" [deer sheep moose bison] [buffalo dice fish squid tropical_fish]
    Pun "Plurals that change a vowel" [goose tooth foot mouse] [snowman]
    Pun "Things with trunks" [elephant tree car swimmer] [fir log mammoth palm pine suitcase]
        {Motors}
    Pun "Eyes, but no sight" [needle potato tornado moai] [dolls hook peacock snowman sweet_potato
        teddy]
}
