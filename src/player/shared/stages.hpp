// Draws a game's room, and as much as shows of the rooms around it.
#pragma once

#include "player/shared/stage.hpp"

#include <list>

namespace ledge::player {

class Stages {
public:
    /// An error if the game's level cannot be drawn.
    [[nodiscard]] static Result<Stages> make(const Game& game, Palette palette);

    /// Call it whenever the game may be in another room. False if it is not.
    bool enter(const Game& game);

    /// Of the room that the game is in.
    [[nodiscard]] const Stage& here() const { return stages_.front(); }

    void draw(const Moment& moment, const Cast& cast, std::vector<Quad>& quads);

    Palette palette;

private:
    explicit Stages(Palette first) : palette(std::move(first)) {}

    /// It is put at `place` in the list.
    Stage& stage_of(const Level& loaded, std::list<Stage>::iterator place);

    std::list<Stage> stages_; // The present room's, then those that were seen last.

    // Made anew for each frame, and kept for their memory.
    std::vector<Quad> room_;
    std::vector<Quad> strays_;
};

} // namespace ledge::player
