#include <ledge/base/result.hpp>

namespace ledge {

std::string Diagnostic::text() const {
    if (file.empty()) return line > 0 ? "line " + std::to_string(line) + ": " + message : message;
    return file + (line > 0 ? ":" + std::to_string(line) : "") + ": " + message;
}

} // namespace ledge
