#include "command.hpp"

namespace ledge::app {

Command new_command() {
    return {"new", "Not built yet", {}, [] { return fail({.message = "not built yet"}); }};
}

} // namespace ledge::app
