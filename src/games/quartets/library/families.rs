//! Families of tiles, so that a group can say at once that any fruit or any bird might fit it. A new
//! tile must join each family that it belongs to.

use super::tiles::Tile;

macro_rules! families {
    ($($family:ident [$($tile:ident)*])*) => {
        #[derive(Clone, Copy)]
        pub enum Family { $($family),* }

        impl Family {
            pub const fn tiles(self) -> &'static [Tile] {
                match self { $(Self::$family => &[$(Tile::$tile),*]),* }
            }
        }
    };
}

families! {
    Fruit [apple avocado banana blueberries cherries coconut grapes kiwi lemon lime mango melon
        olive orange peach pear pineapple strawberry tomato watermelon]
    Vegetables [aubergine avocado beans broccoli carrot chilli corn cucumber garlic ginger herb
        lettuce onion pea pepper potato pumpkin sweet_potato toadstool tomato]
    Sweets [cake chocolate cookie cupcake custard doughnut fortune_cookie honey ice_cream lollipop
        moon_cake pancakes pie shaved_ice shortcake sundae sweet waffle]
    Dishes [bacon bento burger burrito chips curry drumstick dumpling falafel fondue fried_egg ham
        hot_dog kebab noodles paella pie pizza rice rice_ball sandwich spaghetti steak stew sushi
        taco takeaway]
    Breads [bagel baguette bread croissant flatbread pretzel sandwich]
    Drinks [baby_bottle beer bubble_tea champagne cocktail coffee fizzy_drink juice milk tea teapot
        whisky wine]
    Birds [blackbird chick dodo dove duck eagle flamingo goose hen owl parrot peacock penguin
        rooster swan turkey]
    Bugs [ant bee beetle butterfly caterpillar cockroach fly grasshopper ladybird mosquito scorpion
        snail spider worm]
    SeaLife [coral crab dolphin fish jellyfish lobster octopus otter oyster prawn pufferfish seal
        shark shell squid tropical_fish turtle whale]
    Livestock [buffalo chick cow donkey duck goat goose hen horse llama ox pig ram rooster sheep
        turkey]
    Woodland [badger bat bear beaver bison boar chipmunk deer fox hedgehog moose mouse otter owl
        rabbit raccoon rat skunk wolf]
    Exotic [buffalo camel crocodile elephant flamingo giraffe gorilla hippo leopard lion monkey
        orangutan panda parrot rhino sloth snake tiger zebra]
    Pets [cat dog fish guide_dog hamster mouse parrot poodle rabbit tropical_fish]
    Plants [blossom bouquet cactus clover daisy fir herb hibiscus hyacinth leaves lotus maple_leaf
        palm pine pot_plant rose seedling shamrock sheaf sunflower tree tulip]
    Instruments [accordion banjo bell conga drum flute guitar horn maracas piano saxophone trumpet
        violin]
    Tools [axe bolt clamp hammer ladder pickaxe plunger saw screwdriver spanner toolbox]
    Clothes [bikini blouse coat dress gloves jeans judo kimono lab_coat safety_vest sari scarf shirt
        shorts socks swimsuit tie vest]
    Shoes [ballet_shoes boot high_heel ice_skate roller_skate sandal shoe trainer]
    Motors [ambulance bus car fire_engine lorry moped motorbike pickup police_car racing_car
        rickshaw taxi tractor trolleybus van]
    Wheels [bicycle cyclist moped motorbike roller_skate scooter skateboard trolley wheel
        wheelchair]
    Rail [bullet_train carriage metro monorail station track train tram]
    Boats [boat canoe ferry liner motorboat rower ship speedboat]
    Aircraft [helicopter parachute plane rocket satellite take_off UFO]
    Buildings [bank castle church cottage factory hospital hotel house hut mosque museum office
        post_office school shop shrine stadium station synagogue temple]
    Sports [badminton baseball basketball bowling boxing cricket_bat curling darts eight_ball
        fishing football goal hockey ice_hockey judo lacrosse rugby skis table_tennis tennis
        volleyball]
    Athletes [cyclist fencer golfer gymnast rower runner skier snowboarder surfer swimmer water_polo
        weightlifter wrestlers]
    Jobs [artist astronaut builder chef clown cowboy detective doctor farmer firefighter guard judge
        juggler mechanic pilot police_officer scientist singer student teacher]
    Legends [alien angel dragon elf fairy genie ghost mermaid ogre superhero troll unicorn vampire
        villain wizard zombie]
    Body [arm bone brain ear eye foot heart leg lungs mouth nose skull tongue tooth]
    Faces [angry bandaged confused feverish happy in_love laughing queasy sad scared sleeping
        sneezing surprised thinking winking yawning]
    Hands [clapping fingers_crossed fist handshake OK pointing thumbs_down thumbs_up victory waving]
    Symbols [asterisk divide equals exclamation hash infinity minus plus question times]
    Notices [biohazard bus_stop no_cycling no_entry no_phones no_smoking radioactive recycling
        roadworks stop_sign warning]
    Digits [eight five four nine one seven six ten three two]
    Zodiac [Aquarius Aries Cancer Capricorn Gemini Leo Libra Pisces Sagittarius Scorpio Taurus
        Virgo]
    Sky [comet Earth full_moon galaxy half_moon moon new_moon Saturn shooting_star star sun]
    Weather [cloud fog lightning rain rainbow snowflake sun tornado wind]
    Gadgets [camcorder camera cassette CD computer fax floppy_disk headphones keyboard laptop pager
        phone printer projector radio telephone television video_game]
    Stationery [calendar clipboard crayon drawing_pin envelope folder fountain_pen label notepad
        paperclip pen pencil ruler scissors set_square]
    Medicine [ambulance bandaged crutch doctor feverish hospital pill plaster stethoscope syringe
        thermometer wheelchair x_ray]
    Toys [balloon dice dolls frisbee jigsaw kite mahjong pawn robot skateboard slide teddy
        video_game water_pistol yoyo]
    Party [balloon cake champagne confetti firecracker fireworks mirror_ball party_popper present
        sparkler]
    Clocks [alarm_clock clock hourglass stopwatch timer watch]
    Science [atom DNA flask lab_coat magnet magnifier microscope petri_dish scientist test_tube]
    Horned [bison buffalo Capricorn cow deer goat moose ox ram rhino Taurus]
    Winged [angel bat bee beetle butterfly cockroach dragon fairy fly grasshopper ladybird mosquito
        plane take_off wing]
    Glowing [bulb candle fire firecracker fireworks lantern sparkler sun torch]
}
