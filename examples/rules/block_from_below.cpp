// A block hit from below: the contact names the cell that is nearest the middle of the head.
#include "room.hpp"

namespace {

/// Returns the column of the block that gave its coin, or -1.
int open_blocks(ledge::World& world, const ledge::Platformer& hero) {
    ledge::Grid& grid = *world.grid();
    for (const ledge::Contact& contact : hero.contacts()) {
        if (contact.normal.y <= 0 || contact.part.kind() != ledge::Part::Kind::cell) continue;
        if (grid.at(contact.part.cell()) != '?') continue;
        grid.set(contact.part.cell(), '#');
        return contact.part.cell().column;
    }
    return -1;
}

} // namespace

std::string block_from_below() {
    ledge::World world = room({".??.", //
                               "....", //
                               "....", //
                               "####"});
    ledge::Platformer hero{world, {34, 48}}; // Under both, but more under the second.
    std::string story = "block: coins from column";
    for (int tick = 0; tick < 120; ++tick) {
        hero.step(world, {.jump = tick % 40 < 20});
        if (const int column = open_blocks(world, hero); column >= 0) story += " " + px(column);
    }
    return story;
}
