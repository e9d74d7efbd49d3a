#include "puzzle/board_reader.hpp"
#include "puzzle/collection.hpp"

#include <loam/core/text.hpp>

namespace sokoban {

namespace {

struct Design {
    std::string_view title;
    std::string_view hint;
    Rules rules;
    std::string_view rows;
};

// clang-format off
constexpr Design designs[] = {
    {"First Sprout", "Push the crate onto the bed of soil.", Rules::classic, R"(
         #######
        ##     ##
        # @ $   #
        #     . #
        ##     ##
         #######)"},
    {"The Old Well", "Crates can be pushed, never pulled.", Rules::classic, R"(
         ######
        ##@   ##
        # $##  #
        #  ..$ #
        ##    ##
         ###  #
           ####)"},
    {"Garden Gate", "Two crates in a row are too heavy. Stuck? Undo is free.", Rules::classic, R"(
        #########
        #@  #   #
        #   $$. #
        #   # . #
        ## ##  ##
         #    ##
         ######)"},
    {"Three Beds", "A crate against a wall can only slide along it.", Rules::classic, R"(
          #####
        ###@  ###
        #     $ #
        # . . . #
        # $   $ #
        ###   ###
          #####)"},
    {"Greenhouse", "", Rules::classic, R"(
          ######
         ##    ##
        ##  ##  ##
        # $....$ #
        #  $##$  #
        ###@   ###
          ######)"},
    {"Sundial", "A crate in bloom may have to move again.", Rules::classic, R"(
          #####
        ###   ###
        #   .  ##
        #  .#.$@#
        # $  $  #
        ####  ###
           ####)"},
    {"Orchard", "", Rules::classic, R"(
          #######
         ##  #@ ##
        ##  $ $$ ##
        # $.#.#.$ #
        #   . .   #
        ###     ###
          #######)"},
    {"Four-Leaf Clover", "", Rules::classic, R"(
          ####
          #  ####
        ### .   #
        #@$.#.  #
        #  $.  ##
        #  $$ ##
        ####  #
           ####)"},
    {"Potting Shed", "", Rules::classic, R"(
        ####
        #  ######
        #   $@$ #
        #   ##  #
        ##$ ... #
         #      #
         #  #####
         ####)"},
    {"Terraces", "", Rules::classic, R"(
        ######
        #    ###
        # ## $@###
        #  ..#$  #
        ##$..  # #
         #  # $  #
         ###   ###
           #####)"},
    {"The Long Way Round", "", Rules::classic, R"(
        ##########
        #@   #   #
        # # $  $ #
        # ..$# ###
        # .. #   #
        ## #$  # #
         #   #   #
         #########)"},
    {"The Walled Garden", "", Rules::classic, R"(
         ####  ####
         #  ####@ #
         #   #  $$#
        ## # ..#  ##
        #   #..#$  #
        #        $ #
        ####  ###  #
           #### ####)"},
    {"Second Wind", "You have grown strong: now you can push a whole row.", Rules::chain, R"(
           ####
        ####@ ####
        #    $$$ #
        # #   ...#
        #    #####
        ######)"},
    {"Daisy Chain", "One crate can push another out of a tight spot.", Rules::chain, R"(
         ########
         #@ ##  #
        ## $    ##
        #..$##$..#
        ###   $ ##
          #  #  #
          #######)"},
    {"Harvest Home", "", Rules::chain, R"(
          #######
        ###  #  ###
        #@$$ #  $ #
        # # ...## #
        # $$...   #
        ####$## ###
           #    #
           ######)"},
};
// clang-format on

}  // namespace

Collection built_in_levels() {
    Collection collection{.title = "The Garden"};
    BoardReader reader("built-in levels");
    for (const Design& design : designs) {
        std::vector<Row> rows;
        for (const std::string_view text : loam::split_lines(design.rows.substr(1)))
            rows.push_back({text, rows.size() + 1});
        collection.levels.push_back(
            {std::string(design.title), reader.read(rows), design.rules, std::string(design.hint)});
    }
    return collection;
}

}  // namespace sokoban
