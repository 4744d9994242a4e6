//! The built-in groups. Codes hold a group's place in this list, so new ones go at the end, and
//! none is ever removed or given other tiles.
//!
//! An entry is a rating, a name, four tiles, and the other tiles that a player could fairly say
//! fit it too. No board holds a group together with one of those. Ratings and overlaps are
//! model-labelled.

use super::Rating::{self, *};
use super::tiles::Tile;

/// Makes a table of each column, so that a player that deals no boards carries only two of them.
macro_rules! groups {
    ($($rating:ident $name:literal [$($tile:ident)*] [$($overlap:ident)*])*) => {
        /// One a line.
        pub const NAMES: &str = concat!($($name, "\n"),*);
        pub static TILES: &[[Tile; 4]] = &[$([$(Tile::$tile),*]),*];
        pub static RATINGS: &[Rating] = &[$($rating),*];
        pub static OVERLAPS: &[&[Tile]] = &[$(&[$(Tile::$overlap),*]),*];
    };
}

groups! {
    Plain "Fruit" [apple banana grapes pear] [avocado cherries coconut lemon mango olive orange
        peach pineapple strawberry tomato]
    Plain "Vegetables" [carrot broccoli onion potato] [avocado beans chilli cucumber garlic lettuce
        pea pepper pumpkin toadstool tomato]
    Plain "Farm animals" [cow pig sheep goat] [chick dog donkey duck goose horse llama ox rabbit ram
        rooster]
    Plain "Birds" [owl parrot eagle flamingo] [chick dodo duck goose penguin rooster swan]
    Plain "Insects" [ant bee butterfly ladybird] [caterpillar grasshopper scorpion snail spider]
    Plain "Sea creatures" [octopus shark dolphin jellyfish] [coral crab fish lobster mermaid oyster
        penguin prawn pufferfish shell sponge turtle]
    Plain "Flowers" [rose tulip sunflower hibiscus] [bouquet cactus clover pot_plant seedling]
    Plain "Musical instruments" [guitar trumpet drum violin] [accordion bell keyboard microphone
        note piano wind_chime]
    Plain "Tools" [hammer spanner screwdriver saw] [axe bolt knife paintbrush ruler scissors spades]
    Plain "Footwear" [boot trainer sandal high_heel] [ice_skate skis socks]
    Plain "Clothes" [dress jeans coat shirt] [bikini boot cap crown gloves helmet high_heel
        ice_skate lab_coat sandal scarf skis socks sun_hat top_hat trainer]
    Plain "Hats" [top_hat cap sun_hat helmet] [crown]
    Plain "Road vehicles" [car bus lorry taxi] [ambulance bicycle fire_engine moped motorbike
        police_car scooter tram]
    Plain "Boats" [canoe boat speedboat ferry] [anchor]
    Plain "Flying machines" [plane helicopter rocket UFO] [balloon kite satellite]
    Plain "Weather" [rain snowflake tornado lightning] [cloud ice sun]
    Plain "Drinks" [coffee milk juice cocktail] [champagne chocolate tea teapot]
    Plain "Sweet treats" [doughnut lollipop chocolate cupcake] [cake cookie croissant ice_cream
        pancakes popcorn]
    Plain "Fast food" [burger chips hot_dog pizza] [burrito doughnut drumstick noodles taco]
    Plain "From the bakery" [baguette bagel croissant pretzel] [cake cookie cupcake doughnut]
    Plain "Parts of the face" [eye ear nose mouth] []
    Plain "Reptiles" [crocodile snake lizard turtle] [diplodocus dragon frog T_rex]
    Plain "African animals" [elephant giraffe zebra rhino] [camel crocodile flamingo leopard lion
        monkey parrot scorpion snake tiger]
    Plain "Buildings" [house factory hospital school] [castle church circus mosque synagogue temple
        Tokyo_Tower]
    Plain "Ball games" [football basketball volleyball baseball] [cricket_bat eight_ball
        table_tennis tennis]
    Plain "Things to write with" [pen pencil crayon fountain_pen] [keyboard laptop notepad
        paintbrush]
    Plain "Furniture" [bed chair sofa cabinet] [bath mirror piano television]
    Plain "In the bathroom" [bath toilet shower toothbrush] [bubbles cabinet comb mirror razor soap
        sponge]
    Plain "Plants" [cactus palm seedling pot_plant] [bouquet clover fir hibiscus pine rose sunflower
        tulip]
    Plain "Card suits" [clubs diamonds hearts spades] [heart joker]
    Plain "Maths signs" [plus minus times divide] []
    Plain "Directions" [up down left right] [compass]
    Plain "Pets" [dog cat hamster rabbit] [fish horse lizard mouse parrot rat snake turtle]
    Plain "Jobs" [chef farmer pilot firefighter] [artist astronaut clown]
    Plain "Toys" [teddy yoyo kite jigsaw] [balloon baseball basketball boomerang bubbles crayon
        cricket_bat dice eight_ball football frisbee scooter table_tennis tennis train volleyball]
    Plain "In the night sky" [moon star comet Saturn] [Earth satellite sun UFO]
    Plain "Bags" [backpack handbag briefcase suitcase] [basket money_bag]
    Plain "Computer kit" [laptop keyboard printer floppy_disk] [computer headphones mouse phone]
    Plain "For cleaning" [broom bucket sponge soap] [bath bubbles shower toothbrush]
    Plain "Shellfish" [crab lobster prawn oyster] [shell snail]
    Plain "On rails" [train tram monorail bullet_train] [coaster]
    Plain "Woodland animals" [fox badger hedgehog wolf] [bat beaver chipmunk frog mouse owl rabbit
        raccoon rat]
    Plain "Meat" [bacon steak drumstick ham] [burger hot_dog]
    Plain "Gestures" [thumbs_up waving clapping handshake] []
    Plain "Feelings" [happy sad angry scared] []
    Plain "Places of worship" [church mosque synagogue temple] []
    Plain "Money" [coin banknote credit_card money_bag] [note]
    Plain "Tableware" [spoon knife chopsticks plate] [candle coffee tea teapot]
    Plain "Star signs" [Aries Leo Gemini Libra] [crab fish goat lion ram scorpion]
    Plain "Eyewear" [glasses sunglasses goggles snorkel] []
    Plain "They tell the time" [alarm_clock watch hourglass stopwatch] [bell phone]
    Tricky "Halloween" [pumpkin ghost bat cobweb] [bone broom candle cat chocolate lantern lollipop
        ogre owl spider troll vampire wizard wolf zombie]
    Tricky "Christmas" [Santa fir snowman present] [bell candle donkey fairy pine sledge snowflake
        star]
    Tricky "A birthday party" [cake balloon party_popper present] [candle champagne clown cupcake
        ice_cream]
    Tricky "Going camping" [tent torch compass backpack] [axe boot canoe fire knife lantern map
        mountain pine]
    Tricky "At the beach" [parasol shell bikini surfer] [boat bucket coconut coral crab dolphin fish
        frisbee ice_cream island jellyfish kite lobster oyster palm prawn sandal shark snorkel
        spades speedboat sun sun_hat sunglasses turtle volleyball]
    Tricky "At the doctor’s" [stethoscope syringe pill plaster] [ambulance hospital lab_coat needle]
    Tricky "In the laboratory" [microscope test_tube petri_dish lab_coat] [goggles syringe]
    Tricky "Sewing kit" [needle thread scissors safety_pin] [knot]
    Tricky "Winter sports" [skis ice_skate sledge curling] [goggles ice snowflake snowman]
    Tricky "They give light" [candle bulb torch lantern] [comet fire lightning moon projector siren
        sofa star sun traffic_light]
    Tricky "Pirates" [pirate_flag parrot map anchor] [boat coin compass flag island money_bag swords
        telescope]
    Tricky "Creatures of myth" [dragon unicorn mermaid fairy] [ghost ogre troll vampire wizard
        zombie]
    Tricky "Monsters" [vampire zombie troll ogre] [dragon ghost pumpkin]
    Tricky "Royalty" [crown castle prince princess] []
    Tricky "At the funfair" [big_wheel coaster carousel circus] [balloon clown popcorn ticket]
    Tricky "At the cinema" [popcorn clapper ticket projector] [camera]
    Tricky "The post" [envelope parcel postbox mailbox] []
    Tricky "Breakfast" [fried_egg bacon pancakes cereal] [bagel baguette banana beans butter coffee
        croissant doughnut egg ham juice milk orange tea teapot tomato]
    Tricky "Japanese food" [sushi bento rice_ball noodles] [chopsticks tea]
    Tricky "Mexican food" [taco burrito chilli avocado] [beans pepper]
    Tricky "Dairy" [milk cheese butter ice_cream] [cow egg]
    Tricky "Extinct" [dodo mammoth T_rex diplodocus] []
    Tricky "Water birds" [duck swan goose penguin] [flamingo]
    Tricky "Emergency services" [ambulance fire_engine police_car siren] [firefighter helicopter
        helmet hospital]
    Tricky "Famous landmarks" [Liberty moai Mount_Fuji Tokyo_Tower] [big_wheel castle mountain
        volcano]
    Tricky "Arms of old" [swords shield bow axe] [boomerang castle hammer helmet knife]
    Tricky "Indoor games" [dice pawn joker darts] [badminton basketball clubs curling diamonds
        eight_ball hearts jigsaw spades table_tennis volleyball yoyo]
    Tricky "Inside the body" [brain lungs bone heart] [hearts]
    Tricky "Warm clothes" [scarf gloves coat socks] [boot jeans]
    Tricky "Tropical fruit" [pineapple mango coconut banana] [avocado lemon orange]
    Tricky "Landscapes" [mountain volcano desert island] [Mount_Fuji]
    Tricky "Rodents" [mouse rat beaver chipmunk] [hamster rabbit]
    Tricky "Magic" [wand crystal_ball wizard top_hat] [broom dragon fairy joker mirror rabbit
        unicorn]
    Tricky "Stationery" [paperclip drawing_pin ruler notepad] [book crayon envelope fountain_pen
        paintbrush pen pencil scissors scroll]
    Tricky "Things to read" [book newspaper scroll map] [envelope notepad palm]
    Tricky "A wedding" [ring bouquet bride champagne] [bell cake church dress hearts present rose
        top_hat tulip]
    Tricky "Space flight" [astronaut rocket satellite UFO] [comet Earth moon Saturn star sun]
    Tricky "Two wheels" [bicycle motorbike moped scooter] []
    Tricky "Bats and rackets" [tennis badminton cricket_bat table_tennis] [baseball bat]
    Tricky "On the dressing table" [lipstick nail_polish mirror comb] [razor ring]
    Tricky "Australia" [kangaroo koala boomerang surfer] [coral cricket_bat crocodile parrot shark
        sheep snake spider]
    Tricky "They like it cold" [ice snowman polar_bear penguin] [curling ice_cream ice_skate mammoth
        Santa skis sledge snowflake wolf]
    Tricky "In a salad" [cucumber tomato lettuce pepper] [avocado beans carrot cheese chilli egg
        garlic olive onion pea potato prawn]
    Tricky "Sound equipment" [microphone headphones radio loudspeaker] [accordion bell drum guitar
        keyboard note piano siren telephone television trumpet violin]
    Tricky "By the roadside" [traffic_light stop_sign fuel_pump roadworks] [mailbox postbox]
    Tricky "In the art studio" [palette paintbrush painting artist] [crayon pencil]
    Tricky "Beasts of burden" [camel donkey llama ox] [cow elephant horse]
    Tricky "Things with screens" [television laptop phone computer] [camera projector watch]
    Tricky "They hop" [frog kangaroo rabbit grasshopper] []
    Tricky "Fasteners" [paperclip safety_pin bolt knot] [chain drawing_pin needle padlock thread]
    Tricky "They grow underground" [carrot potato peanuts garlic] [onion]
    Tricky "Hot" [fire sun volcano chilli] [candle coffee desert hot_dog lightning star tea teapot]
    Colour "Red" [strawberry fire_engine rose lobster] [alarm_clock ambulance apple axe backpack
        bacon balloon beans bikini bus car cherries chilli chips chocolate chopsticks circus crab
        curling darts desert diamonds drawing_pin fire firefighter flag fuel_pump guitar ham hearts
        helmet hibiscus high_heel ladybird lantern lipstick loudspeaker moped motorbike mouth
        noodles octopus ogre paintbrush pig pill popcorn postbox prawn present rocket scarf scissors
        siren snorkel steak stop_sign table_tennis teapot telephone tennis toadstool tomato
        toothbrush tulip]
    Colour "Yellow" [banana lemon chick star] [angry artist bee bell boot bride broom bulb bus
        butter candle cheese chips church clapping coin compass crown ear fairy fire foot frog
        garlic giraffe handshake happy hourglass house key leopard lightning lion mango mermaid
        mirror money_bag moon nail_polish nose padlock pancakes parasol parcel pear pill pineapple
        pizza present pretzel prince princess roadworks sad Saturn scared school sledge sponge sun
        sunflower taco taxi thumbs_up ticket tiger trumpet wand waving]
    Colour "Green" [frog broccoli cactus clover] [apple avocado bouquet caterpillar champagne chilli
        cocktail crayon crocodile cucumber diplodocus dragon Earth fir grapes grasshopper island
        jigsaw juice lettuce Liberty lizard mermaid olive palm parrot pea pear pepper pine pot_plant
        seedling shirt snake T_rex tea tent test_tube turtle]
    Colour "Orange" [carrot basketball fox pumpkin] [angry bagel baguette basket boomerang boot
        broom burger burrito butterfly cake camel candle canoe carousel cat chipmunk church coin
        cookie coral cricket_bat croissant crown dog drumstick egg fire garlic giraffe goat hamster
        handbag happy hedgehog helicopter hot_dog hourglass house kangaroo lantern leopard lion
        mango money_bag octopus onion orange pancakes parcel peach peanuts pencil pineapple pizza
        pot_plant potato prawn pretzel pufferfish sad Saturn scared school sledge sloth snail sun
        sun_hat surfer synagogue teddy temple thread tiger Tokyo_Tower trumpet]
    Sly "Things with keys" [piano keyboard padlock accordion] [ambulance bicycle briefcase bus
        cabinet car computer fire_engine house key laptop lorry mailbox map moped motorbike phone
        police_car scooter suitcase taxi tram trumpet]
    Sly "Things with shells" [snail turtle egg coconut] [beans crab fried_egg ladybird lobster
        oyster pea peanuts prawn shell taco]
    Sly "Things with strings" [violin kite yoyo bow] [badminton balloon bikini guitar knot parcel
        piano tennis thread wind_chime]
    Sly "Teeth, but no bite" [saw comb cog key] [knife toothbrush]
    Sly "Things with horns" [rhino goat unicorn car] [ambulance Aries bicycle boat bullet_train bus
        cow dragon ferry fire_engine giraffe lorry monorail moped motorbike ogre ox police_car ram
        scooter sheep snail speedboat taxi train tram trumpet]
    Sly "Stripes" [zebra tiger bee barber_pole] [bacon badger boat boomerang cat chipmunk circus
        clapper lantern lollipop parasol popcorn raccoon roadworks scarf snake socks]
    Sly "Spots" [ladybird leopard dice toadstool] [cookie cow dog frog giraffe palette petri_dish
        pizza plaster potato pufferfish snake strawberry]
    Sly "Prickly" [cactus hedgehog pufferfish rose] [bee drawing_pin fir needle pine pineapple
        safety_pin scorpion syringe]
    Sly "Things with needles" [syringe compass pine thread] [cactus drawing_pin fir hedgehog needle
        safety_pin]
    Sly "Things with scales" [fish snake piano map] [accordion bell butterfly crocodile diplodocus
        dragon drum guitar keyboard Libra lizard mermaid note pufferfish ruler shark T_rex trumpet
        turtle violin]
    Sly "Things with lenses" [camera telescope microscope glasses] [eye goggles phone projector
        snorkel sunglasses torch]
    Sly "They ring, or have rings" [bell telephone alarm_clock Saturn] [bagel bride church circus
        darts doughnut ear fir key onion phone pine raccoon ring siren wind_chime]
    Sly "They melt" [ice candle snowman butter] [cheese chocolate crayon ice_cream lollipop
        snowflake]
    Sly "They spin" [yoyo tornado Earth spider] [baseball basketball big_wheel boomerang carousel
        caterpillar cobweb cog coin cricket_bat curling eight_ball football frisbee helicopter moon
        Saturn table_tennis tennis UFO volleyball]
    Sly "Things with blades" [scissors helicopter ice_skate razor] [axe canoe knife saw screwdriver
        sledge swords]
    Sly "All about eight" [octopus spider eight_ball stop_sign] [crab pawn scorpion]
    Sly "You peel them" [banana orange onion potato] [apple avocado carrot cucumber egg garlic
        grapes lemon mango peach pear pineapple plaster prawn]
    Sly "They pop" [balloon popcorn bubbles champagne] [ear lollipop party_popper]
    Sly "Creatures of the zodiac" [ram crab lion scorpion] [Aries cow dog dragon fish Gemini goat
        horse Leo Libra monkey ox pig rabbit rat rooster sheep snake tiger]
    Sly "Chinese zodiac" [dragon rat monkey rooster] [cow dog goat horse mouse ox pig rabbit ram
        sheep snake tiger]
    Sly "___fish" [star cat lion clown] [bat bone butterfly cow dog fish flag frog goat guitar ice
        jellyfish moon needle parrot pilot pufferfish rabbit saw scorpion shell sun swords tiger
        trumpet zebra]
    Sly "___ball" [foot basket eye fire] [baseball basketball bone butter chain cheese cricket_bat
        crystal_ball eight_ball football mirror moon rice_ball table_tennis tennis volleyball]
    Sly "___fly" [butter dragon fire horse] [butterfly house lantern]
    Sly "___cake" [cheese carrot fish sponge] [apple avocado banana butter cake cherries chocolate
        coconut coffee crab cupcake grapes ice_cream lemon mango moon olive orange pancakes peach
        pear pineapple potato pumpkin strawberry tea tomato]
    Sly "___worm" [book ear ring Earth] [caterpillar heart thread]
    Sly "Sea ___" [horse lion shell cucumber] [bed butterfly cow dog dragon eagle elephant grapes
        ice lettuce monkey pig plane snail snake spider sponge star turtle wolf]
    Sly "They rhyme with ‘lane’" [brain chain train plane] [bullet_train champagne rain]
    Sly "They rhyme with ‘vote’" [goat coat boat note] [banknote lab_coat speedboat]
    Sly "They sound like letters" [bee eye tea pea] [sheep]
    Sly "Also colours" [orange rose olive coral] [avocado banana camel champagne cherries chocolate
        coffee flamingo lemon mango peach pear pumpkin strawberry tomato]
    Sly "Cinderella" [pumpkin high_heel mouse fairy] [alarm_clock bride broom castle crown dress
        horse hourglass lizard prince princess rat stopwatch wand watch]
    Sly "Alice in Wonderland" [rabbit teapot top_hat hearts] [cake cat caterpillar clubs crown
        diamonds dodo flamingo hedgehog key lobster mirror mouse pawn pig rose spades tea toadstool
        turtle watch]
    Sly "Jack and the Beanstalk" [beans cow axe goose] [castle cloud coin egg money_bag ogre
        seedling troll]
    Sly "Also on a computer" [mouse cookie cloud window] [apple chips cobweb computer down envelope
        floppy_disk key keyboard laptop left notepad printer ram right shell up]
    Sly "Fruit with a stone" [cherries peach avocado olive] [coconut mango]
    Sly "Legs, but no walking" [chair bed jeans telescope] [bath cabinet drumstick ham piano
        roadworks sofa]
    Sly "They come in pairs" [socks gloves chopsticks skis] [boot cherries dice ear eye foot Gemini
        glasses goggles headphones high_heel ice_skate jeans lungs sandal scissors sunglasses swords
        trainer]
    Sly "Moved by the wind" [kite boat wind_chime flag] [balloon bubbles cloud frisbee pirate_flag
        rain snowflake tornado]
    Sly "Slow movers" [snail sloth turtle caterpillar] [jellyfish koala oyster zombie]
    Sly "You blow them" [trumpet bubbles candle nose] [balloon bulb cake]
    Sly "You throw them" [boomerang frisbee dice darts] [axe baseball basketball bouquet coin
        cricket_bat curling eight_ball football table_tennis tennis volleyball yoyo]
    Sly "Out at night" [owl bat badger raccoon] [beaver cat comet fox ghost hamster hedgehog leopard
        moon mouse rat Saturn scorpion star vampire wolf zombie]
}
