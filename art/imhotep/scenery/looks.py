"""Each level's six ramps, darkest step first, in the order of the materials."""

_SANDSTONE = "#120a1e #24142a #3a2130 #553236 #74483c #966240 #b8824a #d8a65a #f0c878 #ffe9a8"
_LAPIS = "#120a1e #15122f #191a42 #1e2456 #24306c #2c4084 #38549c #4a6cb4 #6c90cc #a0bce0"
_RED = "#120a1e #241028 #3a142e #541a32 #702236 #902e38 #b0403a #cc5a40 #e47c50 #f8a870"
_TEAL = "#120a1e #131a2c #142836 #173a44 #1c4e50 #26665c #38826a #54a07c #80c094 #bce0b0"
_GOLD = "#120a1e #261626 #402428 #5e3628 #804c26 #a86824 #d08c28 #f2b632 #ffd85c #fff09a"

_LIMESTONE = "#140a20 #261a30 #3c2c42 #564254 #745c68 #967c7c #b89e92 #d8c0a8 #f0dcc0 #fff4dc"
_GRANITE = "#140a20 #220f2a #341636 #4a2042 #642c4a #823c50 #a25458 #c27464 #e09c78 #f8c898"
_WET_STONE = "#0a0c1e #121c30 #1c3042 #284654 #386068 #507e7c #70a094 #98c0ac #c4e0c8 #ecfce4"
_DEEP_WATER = "#080a1c #0c122c #101e40 #142c54 #183e68 #1e567c #287290 #3c94a4 #64bcbc #a4e4d8"
_IRONSTONE = "#100814 #1e1420 #30222c #463238 #5e4644 #7c5e52 #9c7a62 #c09c78 #e0c094 #f8e4b8"
_EMBERS = "#100814 #1a0e1c #281422 #3e1a26 #5c2228 #84302a #b0462a #d86a2c #f49c3c #ffd070"
_MOSSY = "#0c0e1a #1a1e22 #2c3028 #424430 #5e5c38 #7e7844 #a09654 #c4b66c #e2d68c #fcf4b8"
_THICKET = "#0a0c1a #0e1822 #12262a #183832 #224c38 #34643e #4e8044 #729e4e #a0c060 #d4e484"
_ALABASTER = "#0c0a22 #1a183a #2a2a54 #3e406e #565a88 #7478a4 #969cc0 #bcc0dc #dee0f0 #fcfcff"
_NIGHT = "#0a081e #120e2e #1a1440 #261c56 #34266c #483484 #60489c #8064b8 #a88cd4 #d4bcf0"
_LEAVES = "#0a0c1a #10201e #163424 #1e4a28 #2c642c #428032 #609e3a #88bc48 #b4d860 #e0f090"
_CHALK = "#14101e #262230 #3c3842 #565054 #746c68 #948a7c #b4aa92 #d2c8ac #ece4c8 #fffcec"
_OCHRE = "#100c16 #1e1820 #2e2426 #42342c #584630 #725a34 #8e7238 #ac8c44 #c8aa5c #e4cc84"
_COPPER = "#120a1a #261422 #40202a #5e2e2e #804234 #a25a3c #c47848 #e09a5c #f4c080 #ffe4b4"
_SLATE = "#0a0c18 #121622 #1a222e #24303c #30424c #3e565c #506e6e #6a8c84 #90b0a0 #c0d8c4"
_GILT = "#140a1c #281822 #443024 #624424 #866026 #aa7e2a #cca034 #e8c04c #fce07c #fff8c0"
_PORPHYRY = "#0c0614 #16091e #240e2a #341234 #48183e #602048 #7c2c52 #9c4060 #c06474 #e09490"

RAMPS = {
    1: (_SANDSTONE, _SANDSTONE, _LAPIS, _RED, _TEAL, _GOLD),
    2: (_LIMESTONE, _GRANITE, _LAPIS, _RED, _TEAL, _GOLD),
    3: (_WET_STONE, _DEEP_WATER, _LAPIS, _RED, _TEAL, _GOLD),
    4: (_IRONSTONE, _EMBERS, _LAPIS, _RED, _TEAL, _GOLD),
    5: (_MOSSY, _THICKET, _LAPIS, _RED, _LEAVES, _GOLD),
    6: (_ALABASTER, _NIGHT, _LAPIS, _RED, _TEAL, _GOLD),
    7: (_CHALK, _OCHRE, _LAPIS, _RED, _TEAL, _GOLD),
    8: (_COPPER, _SLATE, _LAPIS, _RED, _TEAL, _GOLD),
    9: (_GILT, _PORPHYRY, _LAPIS, _RED, _TEAL, _GOLD),
}

# Each level's flame, from its edge to its heart.
FLAMES = {1: "rRgGw", 2: "xpOGw", 3: "bBTCw", 4: "qrOgG", 5: "feEGw", 6: "lmBCw"}
FLAMES |= {7: "oOgGw", 8: "dtTCw", 9: "lmMGw"}
