// The two halves of the motion benchmark. Each prints its tables and then its ratios, or for a
// summary only the ratios, and returns whether every engine did the work.
#pragma once

#include <string>

namespace bench {

struct Choice {
    bool summary = false;
    std::string scene;  ///< The usual ones, if empty.
    std::string engine; ///< All, if empty.
};

/// A scene is a map's path.
bool race_on_levels(const Choice& choice);

/// A scene is `tiles`, `slopes`, `characters`, `crowd` or `rays`.
bool race_on_bare_grid(const Choice& choice);

} // namespace bench
