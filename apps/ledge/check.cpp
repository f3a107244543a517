#include "command.hpp"

namespace ledge::app {

Command check_command() {
    return {"check", "Not built yet", {}, [] { return fail({.message = "not built yet"}); }};
}

} // namespace ledge::app
