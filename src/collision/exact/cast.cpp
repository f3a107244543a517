// Seams cannot change when a box is stopped, because only a real overlap stops it. They can only
// offer a wrong face, and only where a corner of the box is exactly on a corner of a piece. Such a
// face is buried if sliding along it, however little, would enter another piece.
#include "collision/exact/cast.hpp"

#include <tuple>

namespace ledge::detail {
namespace {

struct Candidate {
    Hit hit;
    Rect bounds;
    int burials = 0;

    /// If every face is buried, the box is pinched, and a slanted face is at least a real edge.
    [[nodiscard]] std::tuple<bool, bool, int> doubt() const {
        const bool upright = hit.normal.x == 0 || hit.normal.y == 0;
        return {burials > 0, burials > 0 && upright, burials};
    }
};

class Caster {
public:
    Caster(const Scene& scene, const Rect& box, Point by)
        : scene_(scene), box_(box), by_(by), beam_(box, by), swept_(beam_.bounds()) {}

    std::optional<Hit> run() {
        scene_.each_obstacle(beam_, [this](const Obstacle& obstacle) {
            if (overlaps(obstacle.bounds, swept_)) consider(obstacle);
        });
        if (!best_) return std::nullopt;
        // Among faces that are all buried, it matters how many cells bury each. In a dead heat, it
        // matters which is stored first.
        if ((best_->burials > 0 || dead_heat_) && scene_.is_merged())
            return cast(scene_.unmerged(), box_, by_);
        Hit hit = best_->hit;
        if (mirrored_) hit.normal = {0, sign(hit.normal.y)};
        return hit;
    }

private:
    void consider(const Obstacle& obstacle) {
        if (obstacle.slant == Slant::none && (by_.x == 0) != (by_.y == 0))
            return consider_head_on(obstacle);
        if (obstacle.slant != Slant::none && clearance_over(obstacle, box_) >= 0 &&
            clearance_over(obstacle, box_ + by_) >= 0)
            return;
        const Faces faces(obstacle, box_);
        const Passage through = passage(faces, by_);
        const Fraction time = through.enter;
        if (time.num < 0 || time.num >= time.den || !through.exists()) return;
        if (best_ && time > best_->hit.time) return;

        const Meeting met = meeting(faces, by_, time);
        for (std::size_t i = 0; i < met.count; ++i) {
            const Face& face = met.faces[i];
            if (!obstacle.blocks(face.normal)) continue;
            Candidate candidate = candidate_at(time, face, obstacle);
            if (met.count == 2) {
                candidate.burials = burials(face.normal, met.faces[1 - i].normal, time);
            } else if (is_joint_in_ramp(obstacle, face.normal)) {
                continue;
            }
            offer(candidate);
        }
    }

    /// Along one axis, only one face of a rectangle can be met, and never at a corner.
    void consider_head_on(const Obstacle& obstacle) {
        const Faces faces(obstacle, box_);
        const Face& level = by_.y > 0 ? faces.top() : faces.bottom();
        const Face& upright = by_.x > 0 ? faces.left() : faces.right();
        const Face& face = by_.x == 0 ? level : upright;
        const Fraction time{-face.depth, span_of(by_)};
        if (face.depth <= 0 && obstacle.blocks(face.normal) && (!best_ || time <= best_->hit.time))
            offer(candidate_at(time, face, obstacle));
    }

    [[nodiscard]] Candidate candidate_at(Fraction time, const Face& face,
                                         const Obstacle& obstacle) const {
        const Part part = obstacle.merged ? scene_.part_met(obstacle, box_at(time)) : obstacle.part;
        return {{time, face.normal, face, part}, obstacle.bounds};
    }

    void offer(const Candidate& candidate) {
        const Hit& hit = candidate.hit;
        if (!best_ || hit.time < best_->hit.time) {
            if (!scene_.has_gathered(beam_)) beam_.shorten(hit.time);
            return take(candidate);
        }
        std::strong_ordering order = candidate.doubt() <=> best_->doubt();
        if (std::is_eq(order)) order = by_levelness(hit.normal, best_->hit.normal);
        if (std::is_lt(order)) return take(candidate);
        if (std::is_gt(order)) return;
        mirrored_ = mirrored_ || sign(hit.normal.x) != sign(best_->hit.normal.x);
        const Rect there = box_at(hit.time);
        const auto nearness = [&](const Candidate& c) {
            return std::pair(distance_along_face(there, c.bounds, c.hit.normal), c.hit.part);
        };
        const auto nearer = nearness(candidate) <=> nearness(*best_);
        dead_heat_ = dead_heat_ || (std::is_eq(nearer) && hit.normal != best_->hit.normal);
        if (std::is_lt(nearer)) best_ = candidate;
    }

    void take(const Candidate& candidate) {
        best_ = candidate;
        mirrored_ = dead_heat_ = false;
    }

    [[nodiscard]] Rect box_at(Fraction time) const {
        return time.num == 0 ? box_ : box_ + Point{time.of(by_.x), time.of(by_.y)};
    }

    /// How many pieces lie over the face that runs away from its corner with the `other`.
    [[nodiscard]] int burials(Point normal, Point other, Fraction time) const {
        Point along{normal.y, -normal.x};
        if (dot(along, other) > 0) along = -along;
        int count = 0;
        scene_.each_obstacle(Beam(box_at(time).grown(1)), [&](const Obstacle& obstacle) {
            bool entered = true;
            bool blocked = false;
            for (const Face& face : meeting(Faces(obstacle, box_), by_, time)) {
                entered = entered && dot(face.normal, along) < 0;
                blocked = blocked || obstacle.blocks(face.normal);
            }
            count += entered && blocked ? 1 : 0;
        });
        return count;
    }

    /// Whether the face is the tip of a one-way slope that goes on rising in another piece. A box
    /// that comes down on that tip is still inside the ramp, and must not find a ledge there.
    [[nodiscard]] bool is_joint_in_ramp(const Obstacle& obstacle, Point normal) const {
        if (!obstacle.one_way() || obstacle.slant == Slant::none) return false;
        if (normal.x != 0 && normal.y != 0) return false;
        const auto low_then_high = [&](const Piece& piece) {
            const auto [a, b] = ends_of(piece);
            return dot(b - a, normal) > 0 ? std::pair(a, b) : std::pair(b, a);
        };
        const Point tip = low_then_high(obstacle).second;
        bool continues = false;
        scene_.each_obstacle(Beam(rect_at(tip)), [&](const Obstacle& next) {
            continues =
                continues || (next.blocking == obstacle.blocking && next.slant == obstacle.slant &&
                              low_then_high(next).first == tip);
        });
        return continues;
    }

    const Scene& scene_;
    Rect box_;
    Point by_;
    Beam beam_;
    Rect swept_;
    std::optional<Candidate> best_;
    bool mirrored_ = false;  // The best face has a mirror image that is just as good.
    bool dead_heat_ = false; // So is another edge of the same part.
};

} // namespace

std::optional<Hit> cast(const Scene& scene, const Rect& box, Point by) {
    return Caster(scene, box, by).run();
}

std::optional<Hit> feel(const Scene& scene, const Rect& box, Point step, Units reach) {
    std::optional<Hit> hit = cast(scene, box, step * (reach + 1));
    if (!hit) return hit;
    hit->time = {-hit->face.depth, -dot(hit->face.normal, step)};
    return hit->time <= Fraction{reach, 1} ? hit : std::nullopt;
}

} // namespace ledge::detail
