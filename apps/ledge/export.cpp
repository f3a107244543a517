#include "command.hpp"

namespace ledge::app {

Command export_command() {
    return {"export", "Not built yet", {}, [] { return fail({.message = "not built yet"}); }};
}

} // namespace ledge::app
