// The engines that are compared.
#pragma once

#include "scene.hpp"

#include <memory>
#include <span>

namespace bench {

struct Sample {
    Start state;
    bool grounded;
};

/// One engine's bodies. A tick includes deciding where each goes, and reading what it met.
/// The scene must outlive them.
class Runners {
public:
    virtual ~Runners() = default;
    virtual void tick() = 0;
    [[nodiscard]] virtual std::vector<Sample> sample() const = 0;
};

/// One of the scene's calls for each body.
std::unique_ptr<Runners> ledge_runners(const Scene& scene);
std::unique_ptr<Runners> ledge_batch(const Scene& scene);
std::unique_ptr<Runners> ledge_batch_with_contacts(const Scene& scene);
std::unique_ptr<Runners> ledge_characters(const Scene& scene);
/// The scene must have a level.
std::unique_ptr<Runners> ledge_games(const Scene& scene);
std::unique_ptr<Runners> probe_runners(const Scene& scene);
std::unique_ptr<Runners> box2d_runners(const Scene& scene);
std::unique_ptr<Runners> box2d_characters(const Scene& scene);
/// Chipmunk plays only on the generated terrain: it is given the outline's chain and boxes.
std::unique_ptr<Runners> chipmunk_runners(const Scene& scene);

struct Ray {
    ledge::Vec2 from;
    ledge::Vec2 by;
};

/// Casts rays at the map alone, and gives how far along each it met something, or 1.
class Caster {
public:
    virtual ~Caster() = default;
    virtual void cast(std::span<const Ray> rays, std::span<double> fractions) = 0;
};

std::unique_ptr<Caster> ledge_caster(const Scene& scene);
std::unique_ptr<Caster> box2d_caster(const Scene& scene);
std::unique_ptr<Caster> chipmunk_caster(const Scene& scene);

} // namespace bench
