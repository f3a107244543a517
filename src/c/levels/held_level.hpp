// Levels and games behind a `ledge_world`.
#pragma once

#include "c/core/held_world.hpp"
#include "c/levels/level_quads.hpp"
#include "c/levels/observer.hpp"

#include <ledge/game/game.hpp>

namespace ledge::c {

/// What a level shares with its copies, and with the games that are made of it.
struct LevelSource {
    std::shared_ptr<const MemoryFiles> files; ///< Null for the disk.
    std::string path;
    LevelOptions options;
    Level first; ///< As it was loaded.
    LevelQuads quads = {};
    Observer observer = {};

    /// The level at `start`, with its maps read as they were when this save was made.
    [[nodiscard]] Result<Level> read_as_saved(std::string_view save, const MapAddress& start) const;
};

class WorldWithMap : public HeldWorld {
public:
    WorldWithMap(Kind held_kind, std::uint32_t first_owner, std::shared_ptr<LevelSource> shared)
        : HeldWorld(held_kind, first_owner), source(std::move(shared)) {}

    [[nodiscard]] virtual const Level& level() const = 0;
    [[nodiscard]] virtual std::string save() const = 0;
    [[nodiscard]] virtual std::optional<Diagnostic> load(std::string_view bytes) = 0;
    [[nodiscard]] const World& world() const final { return level().world; }
    void describe(Part part, ledge_part_info& info) const final;
    [[nodiscard]] std::variant<PlatformerSettings, TopDownSettings> own_character() const final;

    std::shared_ptr<LevelSource> source;
};

class HeldLevel final : public Copyable<HeldLevel, WorldWithMap> {
public:
    HeldLevel(std::uint32_t first_owner, const std::shared_ptr<LevelSource>& shared)
        : Copyable(Kind::level, first_owner, shared), level_(shared->first) {}

    [[nodiscard]] const Level& level() const override { return level_; }
    [[nodiscard]] World& edit() override { return level_.world; }
    [[nodiscard]] std::string save() const override { return save_state(level_, cast); }
    [[nodiscard]] std::optional<Diagnostic> load(std::string_view bytes) override;
    void finish_tick() override;
    void remove(Part part) override;

private:
    Level level_;
};

class HeldGame final : public Copyable<HeldGame, WorldWithMap> {
public:
    HeldGame(std::uint32_t first_owner, const std::shared_ptr<LevelSource>& shared,
             const Level& start)
        : Copyable(Kind::game, first_owner, shared), game(start),
          start_(std::make_shared<const MapAddress>(start.address())) {}

    [[nodiscard]] const Level& level() const override { return game.level(); }
    [[nodiscard]] World& edit() override;
    [[nodiscard]] std::string save() const override { return save_state(game); }
    [[nodiscard]] std::optional<Diagnostic> load(std::string_view bytes) override;
    void hash_into(Hash& hash) const override { game.hash_into(hash); }

    Game game;

private:
    std::shared_ptr<const MapAddress> start_;
};

[[nodiscard]] WorldWithMap& held_level(ledge_context* context, ledge_world world);
[[nodiscard]] HeldGame& held_game(ledge_context* context, ledge_world world);

} // namespace ledge::c
