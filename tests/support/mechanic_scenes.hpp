// For each of Ledge's mechanics, pairs of levels that differ in the tiles marked "?". One can be
// finished and the other cannot. Beside the letters of drawn_level.hpp they have:
//
//     k key "a"   K key "b"    D door "a"   w water   c crate   e enemy   u one not to be stomped
//     f crumble   F slow crumble   g crumble that grows back   N exit that needs the pickups
//     1 switch for "a"   2 one that lasts 0.1 s   3 one that needs a weight   4 one that toggles
//     h hazard "a"   R chaser   5 switch for "b"   6 one that lasts 1 s
#pragma once

#include "support/drawn_level.hpp"

#include <ledge/game/game.hpp>

namespace ledge::test {

inline Sketch with_mechanics(const Rows& rows) {
    using Named = std::vector<std::pair<std::string, std::string>>;
    static const std::map<char, std::pair<std::string, Named>> things{
        {'k', {"key", {{"id", "a"}}}},
        {'K', {"key", {{"id", "b"}}}},
        {'D', {"door", {{"id", "a"}}}},
        {'w', {"water", {}}},
        {'c', {"crate", {}}},
        {'e', {"enemy", {}}},
        {'u', {"enemy", {{"stompable", "false"}}}},
        {'f', {"crumble", {{"delay", "0"}}}},
        {'F', {"crumble", {{"delay", "0.5"}}}},
        {'g', {"crumble", {{"delay", "0.2"}, {"regrow", "0.3"}}}},
        {'N', {"exit", {{"needs", "pickups"}}}},
        {'1', {"switch", {{"target", "a"}}}},
        {'2', {"switch", {{"target", "a"}, {"time", "0.1"}}}},
        {'3', {"switch", {{"target", "a"}, {"mode", "weight"}}}},
        {'4', {"switch", {{"target", "a"}, {"mode", "toggle"}}}},
        {'5', {"switch", {{"target", "b"}}}},
        {'6', {"switch", {{"target", "a"}, {"time", "1"}}}},
        {'h', {"hazard", {{"id", "a"}}}},
        {'R', {"chaser", {}}}};
    std::string objects;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            const auto thing = things.find(rows[row][column]);
            if (thing == things.end()) continue;
            std::string values;
            for (const auto& [name, value] : thing->second.second)
                values.append("<property name='")
                    .append(name)
                    .append("' value='")
                    .append(value)
                    .append("'/>");
            objects +=
                object("type='" + thing->second.first + "' width='16' height='16' x='" +
                           std::to_string(16 * column) + "' y='" + std::to_string(16 * row) + "'",
                       "<properties>" + values + "</properties>");
        }
    }
    return drawn_level(rows).objects("Mechanics", objects);
}

inline Level load_mechanics(const Rows& rows, std::vector<std::string> set = {}) {
    set.insert(set.begin(), "version=2");
    // The lifts of a drawn level are in this layer, and so a switch for "b" starts them.
    std::string tmx = with_mechanics(rows).tmx();
    tmx.replace(tmx.find("name='Things'"), 13, "name='b'");
    set.insert(set.begin(), "view=side");
    const MemoryFiles files{{"a.tmx", tmx}};
    return *load_level("a.tmx",
                       {.load = {.files = &files, .read_images = false}, .set = std::move(set)});
}

struct MechanicScene {
    std::string name;
    std::string mechanic;
    char beatable;
    char unbeatable;
    Rows rows;
    std::vector<std::string> set;

    friend std::ostream& operator<<(std::ostream& out, const MechanicScene& scene) {
        return out << scene.name;
    }

    [[nodiscard]] Level with(char tile) const {
        Rows drawn = rows;
        for (std::string& row : drawn) std::ranges::replace(row, '?', tile);
        return load_mechanics(drawn, set);
    }
};

// clang-format off
inline std::vector<MechanicScene> mechanic_scenes() {
    const std::string low = "character.jump_height=20";
    const std::string above = "view=top";
    return {
        {"Key", "locks", 'k', 'K', {"#####",
                                    "?.SDE",
                                    "#####"}},
        {"KeyFromAbove", "locks", 'k', 'K', {"?S", "#D", "E."}, {above}},
        {"Switch", "switches", '1', '5', {"#####",
                                          "?.SDE",
                                          "#####"}},
        {"TimedSwitch", "switches", '6', '2', {"#######",
                                               "?.S..DE",
                                               "#######"}},
        {"ToggleAndHazard", "switches", '4', '.', {"#####",
                                                   "?.ShE",
                                                   "#####"}},
        {"Weight", "switches", 'c', '.', {"########",
                                          "3?.S..DE",
                                          "########"}},
        {"WeightFromAbove", "crates", 'c', '.', {"3?.S..DE"}, {above}},
        {"SwitchedLift", "lifts", '.', '#', {"M.E.",
                                             "..##",
                                             "..##",
                                             "..##",
                                             "S.?5",
                                             "L.##"}, {low}},
        {"Crate", "crates", 'c', '.', {"....E",
                                       "....#",
                                       "S?..#",
                                       "#####"}, {low, "character.corner_allowance=0"}},
        {"Stomp", "enemies", 'e', 'u', {"#S#",
                                        "#.#",
                                        "#?#",
                                        "#-#",
                                        "#E#",
                                        "###"}},
        {"Patrol", "enemies", '.', '#', {"#?????#",
                                         "#?????#",
                                         "S....uE",
                                         "#######"}},
        {"EnemyFromAbove", "enemies", '.', 'u', {"S#",
                                                 "?#",
                                                 "E#"}, {above}},
        {"Health", "hazards", '.', '^', {"##############",
                                         "S^..........?E",
                                         "##############"}, {"character.health=2", "character.run_speed=60"}},
        {"Water", "water", 'w', '.', {".E",
                                      "?#",
                                      "w#",
                                      "w#",
                                      "S#",
                                      "##"}, {low, "character.corner_allowance=0"}},
        {"Crumble", "crumbles", 'F', '#', {"S.",
                                           "#?",
                                           "E.",
                                           "##"}},
        {"CrumbleThatGrowsBack", "crumbles", 'g', 'F', {"########",
                                                        "EDS....k",
                                                        "###????#",
                                                        "###....#",
                                                        "########"}, {"character.run_speed=60", "character.jump_height=2", "character.coyote_time=0"}},
        {"AllPickups", "pickups", '.', '#', {"#####",
                                             "o?SoN",
                                             "#####"}},
        {"ExitAtAnEdge", "exits", '.', '#', {"###",
                                             "S.?",
                                             "###"}, {"edges.right=exit"}},
        {"Spring", "springs", 's', '.', {"E..",
                                         "#..",
                                         "#..",
                                         "#S?",
                                         "###"}, {"character.jump_height=28"}},
        {"Portal", "portals", 'P', '.', {"######",
                                         "S?#.TE",
                                         "######"}},
        {"Bomb", "bombs", 'B', '.', {"####",
                                     "S?xE",
                                     "####"}},
        // The key lies in a pit, and the way back from the spawn has crumbled.
        {"Checkpoint", "checkpoints", 'C', '.', {"#########",
                                                 "S....?.DE",
                                                 "#FFFF#.##",
                                                 "#....#.##",
                                                 "######k##",
                                                 "######^##"}, {"character.jump_height=2", "character.coyote_time=0", "character.run_speed=40"}},
        {"Chaser", "chasers", '.', '#', {"######",
                                         "S.R.?E",
                                         "######"}},
    };
}
// clang-format on

} // namespace ledge::test
