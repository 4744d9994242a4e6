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
        penguin prawn pufferfish shell turtle]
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
        monkey snake]
    Plain "Buildings" [house factory hospital school] [castle church mosque synagogue temple
        Tokyo_Tower]
    Plain "Ball games" [football basketball volleyball baseball] [cricket_bat eight_ball
        table_tennis tennis]
    Plain "Things to write with" [pen pencil crayon fountain_pen] [keyboard laptop notepad
        paintbrush]
    Plain "Furniture" [bed chair sofa cabinet] [mirror television]
    Plain "In the bathroom" [bath toilet shower toothbrush] [bubbles cabinet comb mirror razor soap
        sponge]
    Plain "Plants" [cactus palm seedling pot_plant] [bouquet clover fir hibiscus pine rose sunflower
        tulip]
    Plain "Card suits" [clubs diamonds hearts spades] [heart joker]
    Plain "Maths signs" [plus minus times divide] []
    Plain "Directions" [up down left right] [compass]
    Plain "Pets" [dog cat hamster rabbit] [fish horse lizard mouse parrot rat snake turtle]
    Plain "Jobs" [chef farmer pilot firefighter] [artist astronaut clown]
    Plain "Toys" [teddy yoyo kite jigsaw] [balloon boomerang bubbles dice football frisbee scooter]
    Plain "In the night sky" [moon star comet Saturn] [Earth satellite sun UFO]
    Plain "Bags" [backpack handbag briefcase suitcase] [basket money_bag]
    Plain "Computer kit" [laptop keyboard printer floppy_disk] [computer headphones mouse phone]
    Plain "For cleaning" [broom bucket sponge soap] [bath bubbles shower toothbrush]
    Plain "Shellfish" [crab lobster prawn oyster] [shell snail]
    Plain "On rails" [train tram monorail bullet_train] [coaster]
    Plain "Woodland animals" [fox badger hedgehog wolf] [bat beaver chipmunk mouse owl rabbit
        raccoon]
    Plain "Meat" [bacon steak drumstick ham] [burger hot_dog]
    Plain "Gestures" [thumbs_up waving clapping handshake] []
    Plain "Feelings" [happy sad angry scared] []
    Plain "Places of worship" [church mosque synagogue temple] []
    Plain "Money" [coin banknote credit_card money_bag] [note]
    Plain "On the table" [spoon knife chopsticks plate] [candle teapot]
    Plain "Star signs" [Aries Leo Gemini Libra] [crab fish goat lion ram scorpion]
    Plain "Eyewear" [glasses sunglasses goggles snorkel] []
    Plain "They tell the time" [alarm_clock watch hourglass stopwatch] [phone]
    Tricky "Halloween" [pumpkin ghost bat cobweb] [bone broom cat ogre spider troll vampire wizard
        wolf zombie]
    Tricky "Christmas" [Santa fir snowman present] [bell candle pine sledge snowflake star]
    Tricky "A birthday party" [cake balloon party_popper present] [candle champagne clown cupcake
        ice_cream]
    Tricky "Going camping" [tent torch compass backpack] [boot canoe fire lantern map]
    Tricky "At the beach" [parasol shell bikini surfer] [bucket crab ice_cream island jellyfish palm
        sandal snorkel sun sun_hat sunglasses volleyball]
    Tricky "At the doctor’s" [stethoscope syringe pill plaster] [ambulance hospital lab_coat needle]
    Tricky "In the laboratory" [microscope test_tube petri_dish lab_coat] [goggles syringe]
    Tricky "Sewing kit" [needle thread scissors safety_pin] [knot]
    Tricky "Winter sports" [skis ice_skate sledge curling] [goggles]
    Tricky "They give light" [candle bulb torch lantern] [fire lightning moon projector siren sofa
        star sun traffic_light]
    Tricky "Pirates" [pirate_flag parrot map anchor] [boat coin compass flag island money_bag swords
        telescope]
    Tricky "Creatures of myth" [dragon unicorn mermaid fairy] [ghost ogre troll vampire wizard
        zombie]
    Tricky "Monsters" [vampire zombie troll ogre] [dragon ghost pumpkin]
    Tricky "Royalty" [crown castle prince princess] []
    Tricky "At the funfair" [big_wheel coaster carousel circus] [balloon clown popcorn ticket]
    Tricky "At the cinema" [popcorn clapper ticket projector] [camera]
    Tricky "The post" [envelope parcel postbox mailbox] []
    Tricky "Breakfast" [fried_egg bacon pancakes cereal] [bagel baguette beans butter coffee
        croissant egg juice milk tea teapot]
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
    Tricky "Indoor games" [dice pawn joker darts] [clubs diamonds eight_ball hearts jigsaw spades
        table_tennis]
    Tricky "Inside the body" [brain lungs bone heart] [hearts]
    Tricky "Warm clothes" [scarf gloves coat socks] [boot jeans]
    Tricky "Tropical fruit" [pineapple mango coconut banana] [avocado lemon orange]
    Tricky "Landscapes" [mountain volcano desert island] [Mount_Fuji]
    Tricky "Rodents" [mouse rat beaver chipmunk] [hamster rabbit]
    Tricky "Magic" [wand crystal_ball wizard top_hat] [broom fairy rabbit unicorn]
    Tricky "Stationery" [paperclip drawing_pin ruler notepad] [crayon envelope fountain_pen pen
        pencil scissors]
    Tricky "Things to read" [book newspaper scroll map] [envelope notepad]
    Tricky "A wedding" [ring bouquet bride champagne] [bell cake church dress present rose top_hat]
    Tricky "Space flight" [astronaut rocket satellite UFO] [comet Earth moon Saturn star sun]
    Tricky "Two wheels" [bicycle motorbike moped scooter] []
    Tricky "Bats and rackets" [tennis badminton cricket_bat table_tennis] [baseball bat]
    Tricky "On the dressing table" [lipstick nail_polish mirror comb] [razor ring]
    Tricky "Australia" [kangaroo koala boomerang surfer] [coral cricket_bat crocodile]
    Tricky "They like it cold" [ice snowman polar_bear penguin] [ice_cream mammoth Santa snowflake]
    Tricky "In a salad" [cucumber tomato lettuce pepper] [avocado carrot olive onion]
    Tricky "Sound equipment" [microphone headphones radio loudspeaker] [note]
    Tricky "By the roadside" [traffic_light stop_sign fuel_pump roadworks] [mailbox postbox]
    Tricky "In the art studio" [palette paintbrush painting artist] [crayon pencil]
    Tricky "Beasts of burden" [camel donkey llama ox] [cow elephant horse]
    Tricky "Things with screens" [television laptop phone computer] [camera]
    Tricky "They hop" [frog kangaroo rabbit grasshopper] []
    Tricky "Fasteners" [paperclip safety_pin bolt knot] [chain drawing_pin padlock thread]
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
    Sly "Things with shells" [snail turtle egg coconut] [crab fried_egg ladybird lobster oyster pea
        peanuts prawn shell taco]
    Sly "Things with strings" [violin kite yoyo bow] [badminton balloon bikini guitar knot parcel
        piano tennis thread wind_chime]
    Sly "Teeth, but no bite" [saw comb cog key] [knife toothbrush]
    Sly "Things with horns" [rhino goat unicorn car] [ambulance Aries bicycle bus cow dragon ferry
        fire_engine giraffe lorry moped motorbike ogre ox police_car ram scooter sheep snail taxi
        train tram trumpet]
    Sly "Stripes" [zebra tiger bee barber_pole] [bacon badger chipmunk circus clapper lollipop
        parasol popcorn raccoon roadworks scarf socks]
    Sly "Spots" [ladybird leopard dice toadstool] [cookie cow giraffe strawberry]
    Sly "Prickly" [cactus hedgehog pufferfish rose] [drawing_pin fir needle pine pineapple
        safety_pin syringe]
    Sly "Things with needles" [syringe compass pine thread] [cactus fir hedgehog needle]
    Sly "Things with scales" [fish snake piano map] [accordion bell butterfly crocodile diplodocus
        dragon drum guitar keyboard Libra lizard mermaid note pufferfish ruler shark T_rex trumpet
        turtle violin]
    Sly "Things with lenses" [camera telescope microscope glasses] [eye goggles phone projector
        snorkel sunglasses torch]
    Sly "They ring, or have rings" [bell telephone alarm_clock Saturn] [bride church circus darts
        onion phone raccoon ring wind_chime]
    Sly "They melt" [ice candle snowman butter] [cheese chocolate crayon ice_cream lollipop
        snowflake]
    Sly "They spin" [yoyo tornado Earth spider] [big_wheel boomerang carousel caterpillar cobweb cog
        coin frisbee helicopter moon Saturn]
    Sly "Things with blades" [scissors helicopter ice_skate razor] [axe knife saw screwdriver sledge
        swords]
    Sly "All about eight" [octopus spider eight_ball stop_sign] [crab pawn scorpion]
    Sly "You peel them" [banana orange onion potato] [apple avocado carrot cucumber egg garlic
        grapes lemon mango peach pear pineapple plaster prawn]
    Sly "They pop" [balloon popcorn bubbles champagne] [ear lollipop party_popper]
    Sly "Creatures of the zodiac" [ram crab lion scorpion] [Aries cow dog dragon fish Gemini goat
        horse Leo Libra monkey ox pig rabbit rat rooster sheep snake tiger]
    Sly "Chinese zodiac" [dragon rat monkey rooster] [cow dog goat horse mouse ox pig rabbit ram
        sheep snake tiger]
    Sly "___fish" [star cat lion clown] [bat bone butterfly cow dog flag frog goat guitar ice moon
        needle parrot pilot rabbit saw scorpion shell sun swords tiger trumpet zebra]
    Sly "___ball" [foot basket eye fire] [bone chain moon]
    Sly "___fly" [butter dragon fire horse] [house]
    Sly "___cake" [cheese carrot fish sponge] [apple banana chocolate coconut coffee crab lemon
        potato tea]
    Sly "___worm" [book ear ring Earth] [thread]
    Sly "Sea ___" [horse lion shell cucumber] [bed cow dog dragon eagle elephant ice lettuce monkey
        plane snail snake spider sponge star turtle wolf]
    Sly "They rhyme with ‘lane’" [brain chain train plane] [bullet_train champagne rain]
    Sly "They rhyme with ‘vote’" [goat coat boat note] [banknote lab_coat speedboat]
    Sly "They sound like letters" [bee eye tea pea] [sheep]
    Sly "Also colours" [orange rose olive coral] [avocado champagne cherries chocolate coffee lemon
        peach]
    Sly "Cinderella" [pumpkin high_heel mouse fairy] [alarm_clock broom castle crown dress horse
        hourglass prince princess rat stopwatch wand watch]
    Sly "Alice in Wonderland" [rabbit teapot top_hat hearts] [cat caterpillar clubs crown diamonds
        dodo flamingo hedgehog key lobster mirror mouse rose spades tea toadstool turtle watch]
    Sly "Jack and the Beanstalk" [beans cow axe goose] [castle cloud coin egg money_bag ogre
        seedling troll]
    Sly "Also on a computer" [mouse cookie cloud window] [apple chips computer floppy_disk key
        keyboard laptop printer ram shell]
    Sly "Fruit with a stone" [cherries peach avocado olive] [mango]
    Sly "Legs, but no walking" [chair bed jeans telescope] [bath cabinet drumstick ham piano
        roadworks sofa]
    Sly "They come in pairs" [socks gloves chopsticks skis] [boot cherries dice ear eye foot Gemini
        glasses goggles headphones high_heel ice_skate jeans lungs sandal scissors sunglasses swords
        trainer]
    Sly "Moved by the wind" [kite boat wind_chime flag] [balloon bubbles cloud pirate_flag tornado]
    Sly "Slow movers" [snail sloth turtle caterpillar] [koala]
    Sly "You blow them" [trumpet bubbles candle nose] [balloon bulb cake]
    Sly "You throw them" [boomerang frisbee dice darts] [axe baseball basketball bouquet coin
        cricket_bat curling eight_ball football table_tennis tennis volleyball yoyo]
    Sly "Out at night" [owl bat badger raccoon] [beaver cat comet fox ghost hamster hedgehog leopard
        moon mouse rat scorpion star vampire wolf zombie]
}
