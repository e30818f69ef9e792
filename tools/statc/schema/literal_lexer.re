#include "schema/literal_lexer.h"

/*!re2c
    re2c:define:YYCTYPE = "unsigned char";
    re2c:define:YYCURSOR = at;
    re2c:define:YYMARKER = marker;
    re2c:yyfill:enable = 0;

    end = " "* "\x00";
    digits = [0-9]+;
    sign = " "* ([+-] | "\xE2\x88\x92")?;
    no_break = "\xC2\xA0" | "\xE2\x80" [\x89\xAF];
    thin = " " | no_break;
    tail = ([eE] [+-]? digits)? (thin? "%")? end;
    lead = [1-9] [0-9]{0,2};
    three = [0-9]{3};
    grouped = lead ((no_break | "'" | "\xE2\x80\x99") three)+;
    spaced = grouped | lead (" " three)+;

    plain = sign ((digits | grouped) ("." digits)? | "." digits) tail;
    point = plain | sign (lead ("," three)+ | spaced) ("." digits)? tail;
    comma = sign (digits | lead ("." three)+ | spaced) ("," digits)? tail;
*/

Shape shape_of(const char *text)
{
    const unsigned char *at = (const unsigned char *)text, *marker;
    /*!re2c
        "0" digits end                                     { return SHAPE_LEADING_ZERO; }
        plain                                              { return SHAPE_NUMBER; }
        sign '0x' [0-9a-fA-F]+ end                         { return SHAPE_HEX; }
        point | comma                                      { return SHAPE_MARKED_NUMBER; }
        " "* ('yes' | 'true') end                          { return SHAPE_YES; }
        " "* ('no' | 'false') end                          { return SHAPE_NO; }
        [0-9]* [dD] digits (" "* [+-] " "* digits)? end    { return SHAPE_DICE; }
        [+-]? digits " "* ".." " "* [+-]? digits end       { return SHAPE_RANGE; }
        " "* [a-z] [a-z0-9_\x80-\xFF-]* end                { return SHAPE_LOWER_WORD; }
        " "* [A-Za-z] [A-Za-z0-9_\x80-\xFF-]* end          { return SHAPE_WORD; }
        *                                                  { return SHAPE_OTHER; }
    */
}

bool is_point_number(const char *text)
{
    const unsigned char *at = (const unsigned char *)text, *marker;
    /*!re2c
        point { return true; }
        *     { return false; }
    */
}

bool is_comma_number(const char *text)
{
    const unsigned char *at = (const unsigned char *)text, *marker;
    /*!re2c
        comma { return true; }
        *     { return false; }
    */
}

bool is_c_name(const char *text)
{
    const unsigned char *at = (const unsigned char *)text, *marker;
    /*!re2c
        [A-Za-z_] [A-Za-z0-9_]* "\x00" { return true; }
        *                              { return false; }
    */
}
