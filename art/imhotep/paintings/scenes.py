"""What each painting shows. A level's six are in the order of its rooms.

A scene lists motifs from back to front, each with its place: `cat 40` stands on the ground line 40
pixels from the left, `cat 40,12` is 12 above it, and `<cat` faces left.
"""

SCENES = {
    1: (
        "step-pyramid 72; sun 96,40; architect 18",
        "cactus 14; cactus 94; cactus 54; runner 50,17; cactus 74; cactus 34",
        "sun 18,38; obelisk 52; sleeping-cat 80; reeds 16",
        "water 28,9; water 80,9; fish 30,-1; <fish 76,-1;"
        "swallow 22,42; gazelle 58,17; swallow 92,46",
        "stair 74; man 20; bearer 88,15; jar 46",
        "hourglass 54; mourner 18; <mourner 90",
    ),
    2: (
        "sun 62,6; beetle 36; reeds 92; star 20,40; star 46,46; star 74,42",
        "log 54; hauler 24; <hauler 84",
        "fanner 16; feather 56,44; feather 74,50; feather 94,40; <lady 82",
        "stone 76; <cat 76,14; guard 28",
        "reeds 12; gazelle 40,18; gazelle 80,4; lotus 44",
        "signpost 56; donkey 22; <man 90",
    ),
    3: (
        "sail 60,8; boat 54,4; sitter 36,11; water 28; water 80",
        "shaduf 52; water 82; man 14",
        "cow 42,9; <goose 76,10; boat 54,4; swallow 84,44; water 28; water 80",
        "piper 26; <cobra 72,7; basket 74; reeds 96",
        "reeds 96; hippo 40,3; <goose 34,25; water 28; water 80",
        "pharaoh 22; table 56; <bearer 88; basket 88,42",
    ),
    4: (
        "door 72; mason 36; stone 96",
        "sitter 38,22; great-jar 38; <guard 84",
        "table 54; cobra 26; <cobra 82; jar 54,30; star 30,40; star 78,40",
        "door 32; <sleeping-cat 52; <hauler 90",
        "archer 18; <archer 90; swallow 54,46",
        "senet 54; sitter 22; <sitter 86; sun 54,38",
    ),
    5: (
        "lady 16; wheat 48; wheat 64; wheat 80; wheat 96; sun 74,38",
        "hauler 28,6; root 62; goose 12",
        "vine 54; sitter 46; basket 72",
        "palm 74; reaper 36; basket 96",
        "gate 22; cow 66; reeds 98",
        "goose 16; goose 42; goose 68; wheat 94; sun 30,38; swallow 76,42",
    ),
    6: (
        "shrine 52; jackal 52,20; star 14,20; star 92,24; star 22,44; star 86,48",
        "sun 40,38; moon 68,38; man 20; <lady 88; star 54,14",
        "mummy 54; star 20,40; moon 54,38; star 88,40",
        "ibis 28; scroll 52,20; <scribe 86; star 70,46",
        "tipped-jar 44,30; stream 62,3; water 74; bearer 22; star 80,44; star 94,28",
        "ladder 50; bearer 22; star 76,48; star 92,36; star 82,22; moon 16,44",
    ),
    7: (
        "rope 54,24; hauler 16; <hauler 92; stone 54",
        "boat 36,3; stone 36,10; water 28; <donkey 88",
        "sweeper 24; cobra 84; stone 98,0",
        "colossus 72; mason 24",
        "guard 20; lady 52; guard 84",
        "obelisk 54; scaffold 54; sitter 32,14; <mason 80,14",
    ),
    8: (
        "cog 30,8; small-cog 52,26; cog 75,12; swallow 90,48",
        "cog 54,2; lotus 30; lotus 54,28; reeds 84; wheat 14",
        "fountain 54; goose 20; <goose 88",
        "cog 24; runner 76; feather 48,40",
        "well 24; <crocodile 74; reeds 90,8",
        "water-clock 64; baboon 26; small-cog 94,30",
    ),
    9: (
        "chest 26; chest 54; chest 82; chest 40,20; chest 68,20; <cat 54,36",
        "gold 36; gold 56; gold 56,12; gold 76; gold 76,12; gold 76,24; gold 96; gold 96,12;"
        "gold 96,24; gold 96,36; sitter 12",
        "bearer 16; gold 16,42; donkey 46; <pharaoh 92",
        "sitter 34; chest 62; moon 20,40; <jackal 90",
        "scribe 20; <scribe 88; scroll 54; scroll 54,11; ibis 52,21",
        "scales 62; gold 40,21; feather 84,29; architect 10",
    ),
}
