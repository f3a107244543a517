// What the words within a name say. The table of roles matches whole names; this is for the rest.
#pragma once

#include <ledge/level/roles.hpp>

#include <optional>
#include <string_view>

namespace ledge::detail {

enum class Sense : std::uint8_t {
    denial,  ///< no, fake
    scenery, ///< background, decor
    helper,  ///< What only a game's code uses: camera, text, path.
    filler,  ///< It adds nothing: layer, tile, object.
    collision,
    wall,
    ground,
    platform,
    one_way,
    moving,
    lift,
    hazard,
    enemy,
    limit, ///< Beside `enemy`, where one turns.
    player,
    start,
    exit,
    next,
    level,
    way, ///< It may lead out of the level: portal, stairs.
    door,
    key,
    button,
    pickup,
    ladder,
    checkpoint,
    spring,
    water,
    from_above,
    from_side,
    unknown,
};

class Senses {
public:
    explicit Senses(std::string_view name);

    template <class... More>
    [[nodiscard]] bool has(Sense sense, More... or_else) const {
        return (bits_ & (bit(sense) | ... | bit(or_else))) != 0;
    }

    /// The role that the name suggests: `none` for scenery, and nothing if it suggests neither.
    [[nodiscard]] std::optional<Role> role() const;

    [[nodiscard]] static constexpr std::uint32_t bit(Sense sense) {
        return 1U << static_cast<unsigned>(sense);
    }

private:
    std::uint32_t bits_ = 0;
};

} // namespace ledge::detail
