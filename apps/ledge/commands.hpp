// Each command is a function of its flags. Only main.cpp knows how a command line spells them.
#pragma once

#include "common.hpp"

#include <ledge/game/game.hpp>

#include <string>

namespace ledge::app {

struct InfoFlags {
    MapFlags map;
    bool json = false;
    bool cells = false;
};
Exit info(const InfoFlags& flags);

struct QueryFlags {
    MapFlags map;
};
Exit query(const QueryFlags& flags);

struct RunFlags {
    MapFlags map;
    std::string input;
    bool trace = false;
};
Exit run(const RunFlags& flags);

/// The line of `--trace` for the tick just played.
void print_tick(const Game& game);

struct PlayFlags {
    MapFlags map;
    bool overlay = false;
    bool trace = false;
};
Exit play(const PlayFlags& flags);

struct RenderFlags {
    MapFlags map;
    std::string output;
    bool collision = false;
    bool no_outlines = false;
};
Exit render(const RenderFlags& flags);

} // namespace ledge::app
