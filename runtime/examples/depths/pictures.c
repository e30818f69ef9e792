#include "art.h"

const uint32_t paints[PAINTS] = {
    ['k'] = 0x100C18, /* black */
    ['d'] = 0x484860, /* dark grey */
    ['g'] = 0x788098, /* grey */
    ['l'] = 0xB8C0D0, /* light grey */
    ['w'] = 0xF8F8F0, /* white */
    ['b'] = 0x784828, /* brown */
    ['t'] = 0xB87848, /* tan */
    ['s'] = 0xF8B888, /* skin */
    ['n'] = 0xF09098, /* pink */
    ['m'] = 0x802038, /* maroon */
    ['r'] = 0xD83840, /* red */
    ['o'] = 0xF08828, /* orange */
    ['y'] = 0xF8D850, /* yellow */
    ['e'] = 0x80C048, /* green */
    ['f'] = 0x408038, /* forest */
    ['c'] = 0x58E0E8, /* cyan */
    ['p'] = 0x9058C8, /* purple */
    ['v'] = 0x503088, /* violet */
};

static const Picture barbarian = {{
    "  w      w  b   ",
    "  wl ll lw  bll ",
    "   wlwllw  lbllw",
    "    gggg   lbllw",
    "   osksk    bllw",
    "   ossss    bll ",
    "  ooosooo   b   ",
    " ssboooosst b   ",
    "sssbbooosssss   ",
    "ss sbbos tsss   ",
    "st tsbbt    b   ",
    "ss bbyybb   b   ",
    "   mrrrrm       ",
    "   ss rss       ",
    "   bt  bt       ",
    "   bbb bbb      ",
}};

static const Picture rat = {{
    "                ",
    "                ",
    "                ",
    "                ",
    "                ",
    "                ",
    "             nn ",
    "   nn nn       n",
    "   ntbnt       n",
    "   tttbbttt   n ",
    "  trtttttttt  n ",
    " ttttttttttbt n ",
    "nttttttttttbbn  ",
    " wwbtttttbbbb   ",
    " w  bbbbbbbbb   ",
    "   nn nn  nnn   ",
}};

static const Picture goblin = {{
    " w              ",
    " l              ",
    "lll             ",
    " b    eeee      ",
    " b e eeeeee  e  ",
    " b eeykeykeeef  ",
    " b  eeeeeeeef   ",
    " b  ekwkwkef    ",
    " b   eeeeff     ",
    " ee bbttbbbe    ",
    " eeeebttbbeee   ",
    " b   bttbb ee   ",
    " b   kyykk ff   ",
    " b   bbbbb      ",
    " b   ef ef      ",
    " b  eef eef     ",
}};

static const Picture shaman = {{
    " cc   r y r     ",
    "cwcc  r y r     ",
    "cccc  rryrr     ",
    " cc  wwwwww     ",
    " b e wkwwkwl e  ",
    " b eewrwwrwlee  ",
    " b  ewwwwwlee   ",
    " b   wkwkwlf    ",
    " b   pwwwlpp    ",
    " ee ppyppyppv   ",
    " eeepppyyppvee  ",
    " b  pppppppvee  ",
    " b  ppppppvv    ",
    " b pppppppvvv   ",
    " b pvppvppvvv   ",
    " b  ee   ee     ",
}};

static const Picture wolf = {{
    "                ",
    "                ",
    "                ",
    "   r  r         ",
    "   rm rm      r ",
    "   rrrrm     rr ",
    "  rrrrrmm    rm ",
    " rryrrrmmr   rm ",
    "krrrrrrmrrrrrrm ",
    "rrrrrrmrrrrrrrm ",
    " wkwkrmrrrrrrrm ",
    "  mmmnrrrrrrrmm ",
    "     nnrmmmmrmm ",
    "     rr m  rrmm ",
    "     rm m   rm m",
    "    rrmmm  rrm m",
}};

static const Picture wolf_leader = {{
    "   l  l         ",
    "   lg lg        ",
    "   llllgw     w ",
    "  lllllgww   ww ",
    " llrlllgwww  wl ",
    "kllllllgwwwl lg ",
    "llllllgwwwllllg ",
    " wkwkkgwwlllllg ",
    " kmmmgwwwllllllg",
    " wgwgwwwllllllgg",
    "    wwwllllllggg",
    "     wllggggllgg",
    "     ll gg  llgg",
    "     lg gg   lgd",
    "     lg dg   lgd",
    "    wwgddg  wwgd",
}};

static const Picture skeleton = {{
    "      wwww      ",
    "  b  wwwwwl     ",
    "llb  kkwkkl     ",
    "wlbl krwkrl     ",
    "wlbl wwkwwl     ",
    "llb   wwwl      ",
    "  b   wkwk      ",
    "  b wl ll lw    ",
    "  b w wwww wbbb ",
    "  ww  kllk bttbb",
    "  b   wwww btybb",
    "  b    ll  bbbbb",
    "      wwwl  bbb ",
    "      w  l      ",
    "      w  l      ",
    "     ww ll      ",
}};

static const Picture cultist = {{
    "  o      m      ",
    " oo     rmm     ",
    " oyo   rrmm     ",
    " oyo  rrrrmm    ",
    "  b  rkkkrmm    ",
    "  b  kykykmm    ",
    "  b  kkkkkmm    ",
    "  b  rkkkrmmm   ",
    "  ssrrryrrrmmm  ",
    "  ssrrryrrmrmm  ",
    "  b mryyyrmrmm  ",
    "     rryrrmss   ",
    "     rrrrrmmm   ",
    "    rrrrrrmmm   ",
    "    rrmrrrmmmm  ",
    "   yyyyyyyoooo  ",
}};

static const Picture golem = {{
    "     lllgg      ",
    "  c  lgggd  c   ",
    " ccl ogogd ccg  ",
    "lllggggggdllggd ",
    "llgggdddddlgggdd",
    "lgggdlllggdgcgdd",
    "lggdlllgyggdggd ",
    " gd llgyoygd gd ",
    "lggdlgggyggdlggd",
    "lcgd gggggd lggd",
    "lggd ggcgdd lgyd",
    "gggd ddddddd ddd",
    " dd lggd lgd    ",
    "    lggd lgd    ",
    "   llggd lggd   ",
    "   ggggd gggd   ",
}};

static const Picture servant = {{
    "                ",
    "                ",
    "     llllg      ",
    "    llllllg     ",
    "    lclclgg     ",
    "    lllllgg     ",
    "    ldddlgd     ",
    "     llggd      ",
    "   llgdddglg    ",
    "  llgllllgdlg   ",
    "  lg llclg lg   ",
    "  lg lfllg fg   ",
    "  ll ffggd ll   ",
    "     lg lg      ",
    "     lg fg      ",
    "    llg ffg     ",
}};

static const Picture warden = {{
    " o  y  y  y  y  ",
    " oo yy yy y yy  ",
    "oyo  yyyryyyo   ",
    "oyo  dggggddk   ",
    "oyo  drrgrrdk   ",
    "oyo  dggkgddk   ",
    "oyo v dgkgdk v  ",
    "oyopppvddddvpppv",
    "oyoppvgggggdvppv",
    "yyyyvdggrggddvvm",
    " ggdmdgrorgdmgdm",
    " ggmmdggrgddmgdm",
    " b mmyyyyyoommmm",
    "   mmdgdmdgdmmmm",
    "  mmmdgdmdgdmmmm",
    "  mmgggdmgggdmm ",
}};

static const Picture shadow = {{
    "                ",
    "                ",
    "                ",
    "      vvvv      ",
    "     vppppv     ",
    "    vppppppv    ",
    "    vwwpwwpv    ",
    "    vkwpkwpv    ",
    "  v vppppppv v  ",
    "  vvvppppppvvv  ",
    "   vvpppppvvv   ",
    "    vpppppvv    ",
    "    vppppvvv    ",
    "    vvpvvvvv    ",
    "    v vv vv v   ",
    "                ",
}};

const Picture chest_picture = {{
    "                ",
    "                ",
    "                ",
    "                ",
    "                ",
    "    y      w    ",
    "       y        ",
    "   yttttttttty  ",
    "  yotbbbbbbbtoy ",
    "  yobbbbbbbbboy ",
    "  ykkykwykykkky ",
    "  yyyyyyyyyyyyo ",
    "  yottbykybttoo ",
    "  yobbbyyybbboo ",
    "  yobbbbbbbbboo ",
    "  yyyyooooooooo ",
}};

const Picture grave_picture = {{
    "                ",
    "                ",
    "                ",
    "                ",
    "                ",
    "                ",
    "      llll      ",
    "     llllgg     ",
    "    llldlggg    ",
    "    lldddlgg    ",
    "    llldlggg    ",
    "    llldlggg    ",
    "    llllgggg    ",
    "    flgggggd    ",
    "   ffggggfgdf   ",
    "  bbbbbbbbbbbb  ",
}};

const Picture torch_picture = {{
    "        r       ",
    "       or       ",
    "       oor      ",
    "      royo      ",
    "      oyyor     ",
    "      oywyo     ",
    "       yyo      ",
    "      gllg      ",
    "       dd       ",
    "       tb       ",
    "       tb       ",
    "       gd       ",
    "       bb       ",
    "                ",
    "                ",
    "                ",
}};

const Picture wall_picture = {{
    "7777776177777761",
    "6555555165565551",
    "6556554165555541",
    "1111111111111111",
    "7761777777617777",
    "5551655555516555",
    "5541655455416565",
    "1111111111111111",
    "6666665177777761",
    "5444444165555551",
    "5444543165455541",
    "1111111111111111",
    "7761666666517777",
    "6551544444416555",
    "5541544544316555",
    "1111111111111111",
}};

const Picture *kind_picture(kind_id kind)
{
    switch (kind) {
    case KIND_BARBARIAN: return &barbarian;
    case KIND_RAT: return &rat;
    case KIND_GOBLIN: return &goblin;
    case KIND_SHAMAN: return &shaman;
    case KIND_WOLF: return &wolf;
    case KIND_WOLF_LEADER: return &wolf_leader;
    case KIND_SKELETON: return &skeleton;
    case KIND_CULTIST: return &cultist;
    case KIND_GOLEM: return &golem;
    case KIND_SERVANT: return &servant;
    case KIND_WARDEN: return &warden;
    default: return &shadow;
    }
}
