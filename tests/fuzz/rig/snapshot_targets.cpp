// The snapshot loader. An input is a choice of scene and of play, and then a snapshot without its checksum.
#include <set>

#include "fuzz/rig/mutations.hpp"
#include "fuzz/rig/play.hpp"
#include "fuzz/rig/scenes.hpp"
#include "fuzz/rig/target.hpp"

namespace gambol::fuzz {
namespace {

/// The places of the choices. They take a whole word, so that the snapshot's figures stay aligned.
enum Choice : std::uint8_t { scene_choice, dice_choice, call_choice, choices = 8 };

constexpr int frames_played = 8;
constexpr std::uint64_t ticks_wandered = 400;

template <bool OfCharacter>
Snapshot saved(const Scene& scene) {
    Snapshot snapshot;
    if (OfCharacter) require(scene.world.save(scene.hero, snapshot), "the hero is saved");
    if (!OfCharacter) scene.world.save(snapshot);
    return snapshot;
}

template <bool OfCharacter>
Status restore(Scene& scene, const Snapshot& snapshot) {
    return OfCharacter ? scene.world.restore(scene.hero, snapshot) : scene.world.restore(snapshot);
}

/// A snapshot from each scene's start, and one of each state, in the first scene to reach it.
template <bool OfCharacter>
Seeds seeds() {
    Seeds all;
    std::set<std::string, std::less<>> states;
    for (std::size_t index = 0; index < Scene::count(); ++index) {
        Scene scene(index);
        Dice dice(1);
        const auto& rows = scene.tour.rows;
        for (std::uint64_t tick = 1; tick <= (rows.empty() ? ticks_wandered : rows.back().tick); ++tick) {
            if (!rows.empty() || tick % 8 == 0)
                require(
                    scene.world.set_input(scene.hero, rows.empty() ? any_input(dice) : scene.tour.at(tick)),
                    "input is taken");
            scene.world.step();
            if (!states.emplace(scene.world.report(scene.hero)->state).second && tick != 2) continue;
            all.push_back(std::string(choices, '\0') + unsealed(saved<OfCharacter>(scene)));
            all.back()[scene_choice] = static_cast<char>(index);
        }
    }
    return all;
}

void mutate(std::string& input, std::string_view other, Dice& dice) {
    if (input.size() < choices) return;
    input[dice_choice] = static_cast<char>(dice.below(256));
    input[call_choice] = static_cast<char>(dice.below(256));
    if (dice.below(50) == 0) input[scene_choice] = static_cast<char>(dice.below(Scene::count()));
    mutate_figures(input, other, dice, choices);
}

/// The calls that read what a tick may leave alone.
void make_a_call(Scene& scene, std::size_t choice) {
    World& world = scene.world;
    std::array<Motion, 2> path;
    if (choice == 1) require(world.predict(scene.hero, path), "it predicts");
    if (choice == 2) require(world.direct(scene.camera, std::nullopt), "the camera is given back");
    if (choice == 3) require(world.step_alone(scene.hero), "it steps alone");
    if (choice == 4 && world.progress(scene.hero)) require(world.respawn(scene.hero), "it respawns");
    if (choice == 5) require(world.set_moveset(scene.hero, scene.moveset), "it is retuned");
    require(world.explain(scene.hero, choice == 6), "it explains");
}

template <bool OfCharacter>
bool try_in(Scene& scene, std::string_view input) {
    const auto choice = [&](Choice which) { return static_cast<unsigned char>(input[which]); };
    World& world = scene.world;
    const Snapshot before = saved<false>(scene), snapshot = sealed(input.substr(choices), OfCharacter);
    const std::uint64_t hash = world.hash();
    if (!OfCharacter) require(world.difference(snapshot), "any sealed snapshot can be compared");
    if (!accepted(restore<OfCharacter>(scene, snapshot))) {
        require(world.hash() == hash, "a snapshot that is refused changes nothing");
        return false;
    }
    look_at(world, scene.hero);
    look_at(world, scene.camera);
    make_a_call(scene, choice(call_choice) % 16);
    Dice dice(choice(dice_choice));
    play(world, scene.hero, scene.camera, frames_played, dice);
    if (scene.host) look_at(world, scene.rival);
    if (scene.host) look_at(world, scene.drone);
    require(world.restore(before), "a good snapshot undoes a bad one");
    const std::string left = *world.difference(before);
    require(left.empty(), "a bad snapshot leaves nothing behind; " + left);
    return true;
}

/// Making a scene takes longer than the rest, so one that was put back as it began is used again.
template <bool OfCharacter>
bool run(std::string_view input) {
    if (input.size() < choices) return false;
    static std::vector<std::unique_ptr<Scene>> kept(Scene::count());
    const std::size_t index = static_cast<unsigned char>(input[scene_choice]) % kept.size();
    std::unique_ptr<Scene> scene = kept[index] ? std::move(kept[index]) : std::make_unique<Scene>(index);
    const bool taken = try_in<OfCharacter>(*scene, input);
    kept[index] = std::move(scene);
    return taken;
}

}  // namespace

std::vector<Target> snapshot_targets() {
    return {{"world_snapshot", seeds<false>, mutate, run<false>},
            {"character_snapshot", seeds<true>, mutate, run<true>}};
}

}  // namespace gambol::fuzz
