// Changes values in the text of a ledge.toml, and leaves every other byte as it is.
#pragma once

#include <ledge/base/result.hpp>

#include <map>
#include <string>

namespace ledge::detail {

/// By the name after "character.", each value as TOML.
using CharacterValues = std::map<std::string, std::string>;

/// A value that is there is replaced, and any other is added beside the character's. A file that
/// `read_settings` refuses is an error. One in another encoding becomes UTF-8.
[[nodiscard]] Result<std::string> with_character_values(std::string toml, const std::string& file,
                                                        const CharacterValues& values);

} // namespace ledge::detail
