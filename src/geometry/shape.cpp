#include "base/access.hpp"
#include "geometry/outline.hpp"

#include <ledge/base/hash.hpp>
#include <ledge/geometry/angle.hpp>
#include <ledge/geometry/shape.hpp>

#include <string>
#include <utility>

namespace ledge {
namespace {

using detail::Outline;
using detail::Point;

Diagnostic refusal(std::string message) {
    return {.message = std::move(message)};
}

std::shared_ptr<detail::ShapeData> data_of(std::vector<Outline> outlines) {
    auto data = std::make_shared<detail::ShapeData>();
    Hash hash;
    for (const Outline& outline : outlines) {
        data->bounds = unite(data->bounds, outline.bounds());
        hash.add(static_cast<int>(outline.form())).add(outline.points().size());
        for (const Point point : outline.points()) hash.add(point.x).add(point.y);
    }
    data->hash = hash.value();
    if (outlines.size() == 1) data->ramp = outlines[0].ramp();
    data->outlines = std::move(outlines);
    return data;
}

Shape shape_of(std::vector<Outline> outlines) {
    return detail::Access::make<Shape>(data_of(std::move(outlines)));
}

Result<Shape> shape_of(std::span<const Vec2> points, bool closed) {
    std::vector<Point> chain;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const auto point = detail::to_point(points[i]);
        if (!point)
            return refusal("point " + std::to_string(i + 1) +
                           " is not a number, or is more than 4,000,000 px from the origin");
        if (chain.empty() || chain.back() != *point) chain.push_back(*point);
    }
    if (chain.size() < 2) return refusal("the shape is empty: it needs two different points");
    std::vector<Outline> outlines;
    outlines.emplace_back(std::move(chain), closed);
    return shape_of(std::move(outlines));
}

} // namespace

Vec2 detail::ShapeData::place_of(Vec2 point) const {
    return rotated_by_degrees(point, degrees) + shift;
}

std::shared_ptr<const detail::ShapeData>
detail::turned(const std::shared_ptr<const ShapeData>& shape, double degrees, Vec2 pivot) {
    const double angle = std::fmod(shape->degrees + degrees, 360);
    const Vec2 shift = shape->place_of(pivot) - rotated_by_degrees(pivot, angle);
    return turned_to(shape->unturned ? shape->unturned : shape, angle, shift);
}

std::shared_ptr<const detail::ShapeData>
detail::turned_to(const std::shared_ptr<const ShapeData>& first, double angle, Vec2 shift) {
    std::vector<Outline> outlines;
    for (const Outline& outline : first->outlines) {
        std::vector<Point> chain;
        for (const Point point : outline.points()) {
            const Vec2 place = rotated_by_degrees(to_pixels(point), angle) + shift;
            const Point rounded{to_units(place.x), to_units(place.y)};
            if (chain.empty() || chain.back() != rounded) chain.push_back(rounded);
        }
        if (chain.size() < 2) chain.push_back(chain.back() + Point{1, 0});
        outlines.emplace_back(std::move(chain), outline.form() != Outline::Form::polyline);
    }
    const std::shared_ptr<ShapeData> data = data_of(std::move(outlines));
    data->hash = Hash().add(first->hash).add(angle).add(shift.x).add(shift.y).value();
    data->unturned = first;
    data->degrees = angle;
    data->shift = shift;
    return data;
}

Shape::Shape(std::shared_ptr<const detail::ShapeData> data) : data_(std::move(data)) {}

Result<Shape> Shape::rectangle(const Box& box) {
    if (box.w < 0 || box.h < 0) return refusal("the rectangle has a negative size");
    const std::array<Vec2, 4> corners{
        {{box.x, box.y}, {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}}};
    return polygon(corners);
}

Result<Shape> Shape::polygon(std::span<const Vec2> points) {
    return shape_of(points, true);
}

Result<Shape> Shape::polyline(std::span<const Vec2> points) {
    return shape_of(points, false);
}

Result<Shape> Shape::join(std::span<const Shape> shapes) {
    if (shapes.empty()) return refusal("the shape is empty: there is nothing to join");
    std::vector<Outline> outlines;
    for (const Shape& shape : shapes)
        outlines.insert(outlines.end(), shape.data_->outlines.begin(), shape.data_->outlines.end());
    return shape_of(std::move(outlines));
}

Box Shape::bounds() const {
    return detail::to_pixels(data_->bounds);
}

bool Shape::crosses_itself() const {
    return std::ranges::any_of(data_->outlines, &Outline::crosses_itself);
}

} // namespace ledge
