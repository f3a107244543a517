// The released interface of `base`. Made by write_api.py.
#include "../uses.hpp"

#include <ledge/base/color.hpp>
#include <ledge/base/hash.hpp>
#include <ledge/base/result.hpp>

namespace ledge::released {

void check_base() {
    static_assert(std::copyable<Color>);
    expect_fields("Color", field<std::uint8_t>(&Color::r, 0), field<std::uint8_t>(&Color::g, 0),
                  field<std::uint8_t>(&Color::b, 0), field<std::uint8_t>(&Color::a, 255));
    static_assert(clear_color == (Color{0, 0, 0, 0}));
    static_assert(white_color == (Color{255, 255, 255, 255}));
    static_assert(std::copyable<Hash>);
    static_assert(std::copyable<Diagnostic>);
    expect_fields("Diagnostic", field<std::string>(&Diagnostic::file),
                  field<int>(&Diagnostic::line, 0), field<std::string>(&Diagnostic::message));
}

// Compiled and linked, but never run.
void call_base() {
    // NOLINTBEGIN(misc-redundant-expression)
    gives<bool>(some<const Color&>() == some<const Color&>());
    gives<Hash&>(some<Hash&>().add(some<double>()));
    gives<std::uint64_t>(some<const Hash&>().value());
    gives<std::string>(some<const Diagnostic&>().text());
    gives<bool>(some<const Diagnostic&>() == some<const Diagnostic&>());
    // NOLINTEND(misc-redundant-expression)
}

} // namespace ledge::released
