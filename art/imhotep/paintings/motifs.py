"""What the paintings are made of: people, animals and things, as lists of flat strokes.

A stroke is a paint, a shape and its points, and `;` ends it. Points are in pixels from the middle
of the motif's foot, with y upward, and it faces right. The shapes are `fill` (a polygon), `box` and
`oval` (two corners), and `lineN` (N pixels wide).
"""

_STRIDING = "r line3 -2,16 -6,2; r line3 2,16 5,2; r box -7,0 -2,1; r box 4,0 9,1;"
_RUNNING = "r line3 -2,16 -6,9 -13,8; r line3 2,16 8,11 8,2; r box 7,0 12,1; r box -15,4 -14,9;"
_KILT = "w fill -4,22 3,22 7,13 -5,13; g box -4,22 3,22;"
_CHEST = "r fill -3,23 2,23 5,32 -6,32; t fill -4,32 3,32 1,29 -2,29;"
_HEAD = "r oval -3,33 3,41; r box 4,36 4,37; k fill -5,33 -2,33 -1,38 3,40 2,42 -3,42 -5,39;"
_EYE = "w box 0,38 2,38; k box 2,38 2,38;"
_BODY = _KILT + _CHEST + _HEAD + _EYE
_HANGING = "r line2 -6,31 -8,24 -7,18;"
_REACHING = "r line2 4,31 9,26 15,28;"
_RAISED = "r line2 4,31 10,32 11,41; r line2 -6,31 -11,32 -11,41;"
_PULLING = "r line2 4,31 8,25 14,24; r line2 -5,31 2,24 11,24;"
_MAN = _STRIDING + _BODY
_GOWN = "w fill -4,29 3,29 3,20 5,3 -5,3 -4,20; r box -5,0 -1,2; r box 2,0 7,2;"
_LADY = _CHEST + _GOWN + _HEAD + _EYE + "k box -6,28 -3,36;"
_SITTING = (
    "w fill -6,0 10,0 11,5 3,9 -6,9; r box -10,0 -6,2; r fill -4,10 1,10 4,19 -7,19;"
    "t fill -5,19 2,19 0,16 -3,16; r oval -4,20 2,28; r box 3,23 3,24;"
    "k fill -6,20 -3,20 -2,25 2,27 1,29 -4,29 -6,26; w box -1,25 1,25; r line2 3,18 8,13 14,14;"
)

PEOPLE = {
    "man": _MAN + _HANGING + _REACHING,
    "bearer": _MAN + _RAISED,
    "hauler": _MAN + _PULLING,
    "runner": _RUNNING + _BODY + "r line2 4,31 9,27 13,33; r line2 -6,31 -11,28 -9,22;",
    "lady": _LADY + _HANGING + _REACHING,
    "mourner": _LADY + _RAISED,
    "sitter": _SITTING,
    "scribe": _SITTING + "g box 8,8 19,10; k line1 14,18 16,11;",
    "piper": _SITTING + "g line2 3,22 19,12;",
    "architect": _MAN + _HANGING + _REACHING + "b fill -5,37 -1,39 3,40 2,42 -3,42 -5,40;"
    "g line2 15,0 15,42; g oval 13,41 18,46;",
    "guard": _MAN + _HANGING + "k line1 -8,0 -8,50; g fill -10,46 -6,46 -8,53;"
    "b oval 5,22 17,38; b box 5,12 17,30; g oval 9,27 13,31;",
    "archer": _MAN + "r line2 4,31 16,31; r line2 -6,31 -10,29 0,30;"
    "k line2 11,46 16,39 17,31 16,23 11,16; w line1 11,46 1,30 11,16; g line1 1,31 23,31;",
    "mason": _MAN + _REACHING + "r line2 -6,31 -11,34 -9,42; g box -14,42 -5,47;"
    "k line2 13,28 21,28;",
    "reaper": _MAN + _HANGING + _REACHING + "g line2 15,28 20,30 22,35 19,39 15,39;",
    "sweeper": _MAN + _PULLING + "k line1 8,32 19,7; g fill 18,9 21,9 28,0 18,0;",
    "fanner": _MAN + _PULLING + "g line1 10,14 18,42; t fill 18,41 10,50 16,55 24,54 29,46;"
    "w line1 18,42 16,54; w line1 18,42 24,53;",
    "pharaoh": "b box -9,0 5,14; b box -10,14 -7,24; g box -7,3 3,4;"
    "w fill -6,15 11,15 11,19 -5,22;"
    "r line3 10,15 10,2; r box 9,0 15,1; r fill -4,22 1,22 4,31 -6,31; r oval -3,32 3,40;"
    "g fill -7,29 -2,31 -1,37 3,39 1,42 -4,42; b line1 -6,33 -2,34; b line1 -5,37 -2,37;"
    "w box 0,37 2,37; k box 2,30 2,32; r line2 3,30 8,25 13,28; g line1 13,24 14,38 17,39 17,36;",
}

_HOOVES = "line2 -9,12 -11,0; {0} line2 -6,12 -6,0; {0} line2 6,12 5,0; {0} line2 9,12 12,0;"
ANIMALS = {
    "cat": "k fill -6,0 4,0 4,14 0,15 -5,8; k oval -1,13 6,20; k fill -1,18 0,23 2,19;"
    "k fill 3,19 5,23 6,18; k line2 -6,1 -10,2 -10,8; g box 0,13 4,13; g box 4,17 4,17;",
    "sleeping-cat": "k oval -11,0 7,10; k oval 4,0 13,8; k fill 5,6 6,12 9,7;"
    "k fill 10,7 13,11 13,5;"
    "g line1 8,4 10,4; t line1 -8,1 2,1;",
    "jackal": "k oval -14,0 8,9; k fill 2,5 9,3 9,17 4,17; k fill 4,14 17,15 9,20 4,20;"
    "k fill 4,19 4,28 7,20; k fill 7,19 8,27 10,19; k box 6,0 19,2; k line2 -14,3 -18,-9;"
    "g box 3,11 8,12; g box 9,18 10,18;",
    "cow": "w oval -14,10 13,24; w " + _HOOVES.format("w") + "w fill 9,20 14,28 23,22 21,19 13,18;"
    "r oval -8,15 -1,23; r oval 3,12 8,17; k line1 -14,21 -17,8; g line2 13,28 10,33 12,36;"
    "g line2 16,28 19,32 18,36; k box 17,24 17,24;",
    "donkey": "k oval -12,10 11,21; k "
    + _HOOVES.format("k")
    + "k fill 7,18 13,29 21,21 19,19 12,19;"
    "k line2 12,28 10,35; k line1 -12,18 -15,8; r box -7,12 4,22; g oval -7,21 4,29;"
    "w box 15,25 15,25;",
    "gazelle": "r fill -11,9 -9,15 7,19 11,14 6,10; r line3 9,16 13,24; r fill 11,26 19,22 12,22;"
    "r line2 -9,11 -14,5 -21,3; r line2 8,12 16,13 17,7; k line1 12,26 8,32 9,37;"
    "w line1 -6,9 5,10; w line2 -11,14 -14,17;",
    "hippo": "b oval -16,4 12,22; b box -12,0 -7,8; b box 3,0 8,8; b oval 7,9 24,21;"
    "b oval 9,20 12,24; w box 15,18 16,18; k line1 15,12 23,12; t line1 -6,8 -6,17;"
    "t fill -9,19 -3,19 -6,15;",
    "crocodile": "t fill -28,6 -10,9 8,9 14,7 26,13 26,11 16,4 27,3 27,1 6,2 -12,2;"
    "t line2 -9,3 -11,0 -6,0; t line2 6,3 4,0 9,0; g box 11,8 12,9; w line1 18,4 25,4;"
    "k line1 -18,8 -15,10 -12,8 -9,11 -6,9 -3,11 0,9 3,11 6,9;",
    "cobra": "b line3 -13,1 -8,5 -3,1 2,2 3,9; b oval -1,8 7,20; b oval 2,18 10,23;"
    "g line1 4,9 5,17; w box 7,21 7,21; r line1 11,20 13,20;",
    "ibis": "w oval -10,14 6,24; k fill -9,21 -15,14 -6,15; k line1 -2,14 -4,0 0,0;"
    "k line1 1,14 4,0 8,0; k line2 5,21 8,26 6,32 9,34; k line1 9,34 15,32 19,26;",
    "goose": "w oval -9,4 6,13; k fill -7,11 -13,12 -7,6; w line3 4,10 6,19; t oval 4,17 9,22;"
    "r line2 9,19 12,18; r line1 -2,4 -3,0 0,0; r line1 1,4 3,0 6,0; t line2 -5,9 1,9;",
    "swallow": "b fill -9,2 -3,3 -6,12 2,5 7,6 10,4 5,1 -3,0 -10,-2 -6,1; w line1 0,1 5,2;",
    "fish": "t oval -6,0 8,7; t fill -5,4 -11,8 -11,-1; w box 5,4 5,4; r fill -2,7 3,7 -3,10;",
    "baboon": "w oval -9,0 6,15; w oval -8,9 7,25; r fill 3,22 11,19 10,16 3,16; k box 5,21 5,21;"
    "w line3 4,10 9,8 9,1; w line2 -8,1 -13,3 -13,11; t line1 -5,11 0,9 5,12;",
    "beetle": "b oval -12,5 6,18; b oval 4,9 12,17; k line1 -11,11 4,12; k line2 -8,6 -12,0;"
    "k line2 -2,6 -3,0; k line2 3,7 6,0; k line2 9,11 15,9; k line2 9,16 15,19; g line1 4,7 4,16;",
}

_COGS = (
    "g line4 -15,15 15,15; g line4 0,0 0,30; g line4 -11,4 11,26; g line4 -11,26 11,4;"
    "g oval -11,4 11,26; k oval -7,8 7,22; g line2 -7,15 7,15; g line2 0,8 0,22;"
)
THINGS = {
    "sun": "g oval -8,0 8,16; r oval -6,2 6,14;",
    "moon": "w fill 2,16 -4,14 -7,8 -4,2 2,0 7,3 1,3 -2,8 1,13 7,13;",
    "star": "g line1 0,0 0,4 0,8; g line1 -4,5 0,4 4,5; g line1 -3,0 0,4 3,0;",
    "water": "b line2 -26,1 -22,4 -18,1 -14,4 -10,1 -6,4 -2,1 2,4 6,1 10,4 14,1 18,4 22,1 26,4;",
    "step-pyramid": "w box -26,0 26,9; w box -20,10 20,19; w box -13,20 13,29; w box -6,30 6,39;"
    "g box 14,0 26,9; g box 10,10 20,19; g box 6,20 13,29; g box 2,30 6,39; k box -6,0 -1,6;",
    "obelisk": "r fill -5,4 5,4 3,44 -3,44; g fill -3,45 3,45 0,51; k box -8,0 8,3;"
    "g line1 0,10 0,14; g line1 0,19 0,26; g line1 0,31 0,38;",
    "stair": "b fill -24,0 -24,5 -12,5 -12,10 0,10 0,15 30,15 30,0; g line1 -24,0 30,0;",
    "door": "r box -11,0 11,36; k box -7,0 7,32; t box -14,37 14,40; b box -7,0 -1,32;"
    "g box -3,15 -2,17;",
    "gate": "w box -14,0 -12,24; w box 12,0 14,24; w line2 -12,20 12,20 -12,5 12,5;",
    "stone": "w box -9,0 9,13; g box 6,0 9,13; k line1 -5,13 -3,9 -4,6;",
    "log": "k line2 -12,0 -4,14; k line2 12,0 4,14; g box -14,12 14,18;"
    "w fill -16,25 16,25 16,21 -16,22;",
    "reeds": "t line1 0,0 0,22; t line1 -1,0 -6,16; t line1 1,0 6,17; t fill 0,21 -4,28 4,28;"
    "t fill -6,15 -11,20 -5,22; t fill 6,16 5,23 11,21;",
    "cactus": "t line4 0,0 0,20; t line3 0,8 -6,9 -6,16; t line3 0,11 6,12 6,18;r oval -2,20 2,24;",
    "lotus": "t line1 0,0 -2,8 0,16; b fill 0,15 -7,25 -2,22 0,27 2,22 7,25; w line1 0,18 0,24;",
    "wheat": "g line1 0,0 0,14; g oval -1,13 1,22; g line1 -1,0 -4,11; g oval -6,10 -4,18;"
    "g line1 1,0 4,11; g oval 4,10 6,18;",
    "palm": "r line3 0,0 1,20 0,38; t line3 0,39 -8,43 -15,38; t line3 0,39 8,43 15,38;"
    "t line2 0,39 -5,48 -10,49; t line2 0,39 5,48 10,49; g oval -5,33 -2,37; g oval 2,33 5,37;",
    "vine": "k line2 -38,0 -38,44 -24,53 24,53 38,44 38,0; t oval -34,46 -22,55; t oval -8,49 6,57;"
    "t oval 20,46 33,55; b fill -21,50 -13,50 -17,39; b fill 10,50 18,50 14,39;"
    "b fill 27,45 34,45 31,35; b fill -35,44 -28,44 -31,34;",
    "root": "w fill -7,22 7,22 5,10 9,2 26,-1 6,-1 -2,8; r oval -7,17 7,26;"
    "t line2 0,26 -8,33 -16,31;"
    "t line2 0,26 0,38; t line2 0,26 8,35;",
    "jar": "b oval -5,1 5,12; b box -2,11 2,15; b box -3,0 3,1; g box -4,15 4,16; g box -4,7 4,7;",
    "great-jar": "b oval -14,0 14,28; b box -9,26 9,30; g box -12,30 12,32; g line2 -12,16 12,16;"
    "t line1 -11,11 -7,7 -3,11 1,7 5,11 9,7;",
    "tipped-jar": "b oval -8,0 6,11; b fill 4,8 11,5 9,0 3,2; g line2 12,5 10,-1;",
    "stream": "b line2 0,0 0,12 -2,22 -6,27; w line1 3,0 3,8;",
    "basket": "g fill -9,9 9,9 6,0 -6,0; r line1 -7,6 7,6; r line1 -6,3 6,3;",
    "table": "k box -1,0 1,13; k box -5,0 5,1; k box -11,13 11,14; g oval -10,15 -3,21;"
    "r oval -3,15 4,23; t oval 4,15 10,20;",
    "senet": "k box -12,0 -10,8; k box 10,0 12,8; b box -13,8 13,12; w fill -10,13 -6,13 -8,19;"
    "k fill -2,13 2,13 0,19; w fill 6,13 10,13 8,19;",
    "hourglass": "w fill -11,40 11,40 1,21 11,3 -11,3 -1,21; g fill -6,31 6,31 0,21;"
    "g fill -10,3 10,3 0,12; g line1 0,12 0,22; k box -13,0 13,2; k box -13,41 13,43;",
    "boat": "t fill -34,18 -28,9 -18,6 18,6 28,9 34,18 31,5 20,0 -20,0 -31,5; g box -20,5 20,6;",
    "sail": "k line2 0,0 0,44; w fill -15,42 15,42 18,18 -12,18; r line1 -14,34 16,34;"
    "r line1 -13,26 17,26;",
    "shaduf": "k line3 0,0 0,34; g line2 -18,26 26,48; w oval -24,20 -14,30; k line1 26,48 26,20;"
    "b fill 21,20 31,20 29,12 23,12;",
    "well": "w box -13,0 13,12; k box -11,10 11,12; k line2 -12,12 -12,34 12,34 12,12;"
    "g line1 0,34 0,24; b box -3,18 3,24;",
    "signpost": "k box -1,0 1,44; b fill -12,42 10,42 16,38 10,34 -12,34;"
    "r fill 12,31 -10,31 -16,27 -10,23 12,23;",
    "feather": "w fill -6,0 0,1 7,7 0,5; k line1 -7,0 2,4;",
    "shrine": "g fill -15,0 15,0 13,16 -13,16; b box -16,16 16,19; k box -4,2 4,12;",
    "mummy": "k box -26,9 26,11; k box -23,0 -21,9; k box 21,0 23,9; w oval -22,12 16,22;"
    "w box -24,12 -19,25; g oval 12,12 24,24; b line2 -10,12 -8,21; b line2 -2,12 0,22;"
    "b line2 6,12 8,21; k box 18,20 19,20;",
    "scroll": "w box -8,1 8,8; g box -10,0 -8,9; g box 8,0 10,9; r box -1,0 1,9;",
    "ladder": "g line2 -10,0 4,52; g line2 0,0 14,52; g line1 -8,8 2,8; g line1 -6,17 4,17;"
    "g line1 -3,26 7,26; g line1 -1,35 9,35; g line1 2,44 12,44;",
    "rope": "w line1 -24,1 -10,-1 10,-1 24,1; k oval -14,-2 -12,0; k oval -1,-2 1,0;"
    "k oval 12,-2 14,0;",
    "colossus": "b fill -24,6 -18,44 -9,54 9,54 18,44 24,6; g line2 -21,16 21,16;"
    "g line2 -20,27 20,27;"
    "g line2 -18,38 18,38; w oval -12,12 12,44; w box -12,30 12,42; g box -12,42 12,45;"
    "k box -9,34 -4,35; k box 4,34 9,35; k line1 0,33 -1,26 2,26; r box -4,20 4,21;"
    "k box -2,2 2,12;",
    "scaffold": "k line1 -28,0 -28,56; k line1 28,0 28,56; r line2 -33,12 33,12;"
    "r line2 -33,50 -12,50;"
    "k line1 -28,12 -20,0; k line1 28,12 20,0;",
    "cog": _COGS,
    "small-cog": "r line3 -10,10 10,10; r line3 0,0 0,20; r line3 -7,3 7,17; r line3 -7,17 7,3;"
    "r oval -7,3 7,17; k oval -2,8 2,12;",
    "fountain": "w fill -16,14 16,14 6,6 4,0 -4,0 -6,6; b line2 0,15 0,46;"
    "b line2 0,38 -6,44 -13,40 -15,24;"
    "b line2 0,38 6,44 13,40 15,24;",
    "water-clock": "w fill -14,46 14,46 9,22 -9,22; b box -12,43 12,44; k line1 -3,38 3,38;"
    "k line1 -3,33 3,33; k line1 -3,28 3,28; k line2 -9,22 -13,0; k line2 9,22 13,0;"
    "b line1 0,20 0,17; b line1 0,13 0,10; b fill -7,7 7,7 5,0 -5,0;",
    "chest": "r box -12,2 12,13; r oval -12,8 12,19; g box -12,12 12,13; g box -2,8 2,14;"
    "k box -11,0 -8,1; k box 8,0 11,1;",
    "gold": "g box -6,0 6,2; g box -6,4 6,6; g box -5,8 7,10; k box -6,3 6,3; k box -5,7 6,7;",
    "scales": "k box -1,0 1,48; k box -7,0 7,2; g line2 -22,42 22,48; k line1 -30,20 -22,42 -14,20;"
    "k line1 14,28 22,48 30,28; g fill -31,20 -13,20 -17,16 -27,16;"
    "g fill 13,28 31,28 27,24 17,24;",
}

MOTIFS = PEOPLE | ANIMALS | THINGS
