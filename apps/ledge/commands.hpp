// Each command is a function of its flags. Only main.cpp knows how a command line spells them.
#pragma once

#include "common.hpp"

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

} // namespace ledge::app
