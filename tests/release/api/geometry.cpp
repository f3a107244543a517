// The released interface of `geometry`. Made by write_api.py.
#include "../uses.hpp"

#include <ledge/geometry/box.hpp>
#include <ledge/geometry/shape.hpp>

namespace ledge::released {

void check_geometry() {
    static_assert(lattice_step == (1.0 / 256));
    static_assert(max_coordinate == (4'000'000));
    static_assert(std::copyable<Vec2>);
    expect_fields("Vec2", field<double>(&Vec2::x, 0), field<double>(&Vec2::y, 0));
    static_assert(std::copyable<Box>);
    expect_fields("Box", field<double>(&Box::x, 0), field<double>(&Box::y, 0),
                  field<double>(&Box::w, 0), field<double>(&Box::h, 0));
    static_assert(std::copyable<Shape>);
    static_assert(curve_tolerance == (0.125));
}

// Compiled and linked, but never run.
void call_geometry() {
    // NOLINTBEGIN(misc-redundant-expression)
    gives<bool>(some<const Vec2&>() == some<const Vec2&>());
    gives<Vec2>(some<Vec2>() + some<Vec2>());
    gives<Vec2>(some<Vec2>() - some<Vec2>());
    gives<Vec2>(some<Vec2>() * some<double>());
    gives<double>(some<const Box&>().right());
    gives<double>(some<const Box&>().bottom());
    gives<Vec2>(some<const Box&>().centre());
    gives<Vec2>(some<const Box&>().feet());
    gives<bool>(some<const Box&>() == some<const Box&>());
    gives<Box>(some<Box>() + some<Vec2>());
    gives<Vec2>(flip_y(some<Vec2>(), some<double>()));
    gives<Box>(flip_y(some<Box>(), some<double>()));
    gives<Result<Shape>>(Shape::rectangle(some<const Box&>()));
    gives<Result<Shape>>(Shape::polygon(some<std::span<const Vec2>>()));
    gives<Result<Shape>>(Shape::polyline(some<std::span<const Vec2>>()));
    gives<Result<Shape>>(Shape::join(some<std::span<const Shape>>()));
    gives<Box>(some<const Shape&>().bounds());
    gives<bool>(some<const Shape&>().crosses_itself());
    gives<std::vector<Vec2>>(ellipse_points(some<const Box&>()));
    gives<std::vector<Vec2>>(ellipse_points(some<const Box&>(), some<double>()));
    gives<std::vector<Vec2>>(capsule_points(some<const Box&>()));
    gives<std::vector<Vec2>>(capsule_points(some<const Box&>(), some<double>()));
    // NOLINTEND(misc-redundant-expression)
}

} // namespace ledge::released
