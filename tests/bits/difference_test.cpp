// World::difference names what was changed.
#include <gambol/gambol.hpp>

#include "support/dice.hpp"
#include "support/matchers.hpp"

namespace gambol {
namespace {

struct Stage {
    World world;
    Body floor = *world.add_body({.mesh = *Mesh::box({40, 1, 40}), .position = {0, -0.5, 0}});
    Body lift = *world.add_body(
        {.mesh = *Mesh::box({2, 1, 2}), .position = {9, 0, 0}, .platform = {.travel = {0, 2, 0}}});
    Field field = *world.add_field({.position = {0, 90, 0}, .range = 5});
    Object near_coin = *world.add_object({.type = "coin", .position = {-9, 0, 0}});
    Object far_coin = *world.add_object({.type = "coin", .position = {-15, 0, 0}});
    Character first = *world.add_character({.moveset = *preset("modern")});
    Character second = *world.add_character({.moveset = *preset("modern"), .position = {3, 0, 0}});
    Camera camera = *world.add_camera(second);

    Stage() {
        for (int tick = 0; tick < 5; ++tick) world.step();
    }

    std::string difference_from(const Stage& other) const {
        Snapshot snapshot;
        other.world.save(snapshot);
        return *world.difference(snapshot);
    }
};

/// Between a world that has had this done to it, and a snapshot of one that has not.
template <class Change>
std::string after(const Change& change) {
    Stage changed;
    EXPECT_EQ(refusal(change(changed.world, changed)), "accepted");
    return changed.difference_from(Stage());
}

#define AFTER(call) after([](World& world, const Stage& stage) { return world.call; })

TEST(Difference, IsEmptyBetweenEqualWorlds) { EXPECT_EQ(Stage().difference_from(Stage()), ""); }

TEST(Difference, NamesACharactersField) {
    EXPECT_EQ(AFTER(teleport(stage.second, {4, 0, 0})), "character 1: position");
    EXPECT_EQ(AFTER(set_input(stage.first, {.jump = true})), "character 0: input");
    EXPECT_EQ(AFTER(force_state(stage.second, "jump")), "character 1: forced state");
    EXPECT_EQ(AFTER(grant(stage.first, powers::super)), "character 0: granted powers");
    EXPECT_EQ(AFTER(heal(stage.second, -1)), "character 1: the memory shared as vitals");
    EXPECT_EQ(AFTER(set_moveset(stage.first, *preset("plain"))), "character 0: the list of modules");
}

TEST(Difference, NamesTheRestOfTheWorld) {
    EXPECT_EQ(AFTER(teleport_body(stage.lift, {{9, 5, 0}})), "body 1: pose");
    EXPECT_EQ(AFTER(set_layers(stage.lift, 0)), "body 1: layers");
    EXPECT_EQ(AFTER(shake(stage.camera, 1)), "camera 0: shake");

    Stage stepped, shifted;
    stepped.world.step();
    EXPECT_EQ(stepped.difference_from(Stage()), "the tick: 6 in the world, and 5 in the snapshot");
    ASSERT_ACCEPTED(shifted.world.shift_origin({8, 0, 0}));
    EXPECT_EQ(shifted.difference_from(Stage()), "the origin");
}

TEST(Difference, NamesWhatOnlyOneSideHasChanged) {
    EXPECT_EQ(AFTER(set_layers(stage.floor, 0)), "body 0: changed only in the world");
    EXPECT_EQ(AFTER(enable_field(stage.field, false)), "field 0: changed only in the world");
    EXPECT_EQ(AFTER(remove_object(stage.far_coin)), "object 1: changed only in the world");
    EXPECT_EQ(AFTER(add_camera(stage.first)), "camera 1: only in the world");
    EXPECT_EQ(AFTER(remove_camera(stage.camera)), "camera 0: only in the snapshot");
    EXPECT_EQ(AFTER(remove_character(stage.first)), "character 0: only in the snapshot");

    Stage one, other;
    ASSERT_ACCEPTED(one.world.remove_object(one.far_coin));
    ASSERT_ACCEPTED(other.world.remove_object(other.near_coin));
    EXPECT_EQ(one.difference_from(other), "object 0: changed only in the snapshot");
}

TEST(Difference, NoticesAnObjectThatCameAndWent) {
    Stage stage;
    ASSERT_ACCEPTED(stage.world.remove_object(*stage.world.add_object({.type = "coin"})));
    EXPECT_EQ(stage.difference_from(Stage()), "the number of objects ever added");
}

struct Counter {
    double step;

    struct Memory {
        double sum = 0;
    };

    void count(Actor& /*actor*/, Memory& memory) const { memory.sum += step; }

    static void declare(Declaration<Counter>& module) {
        module.property(&Counter::step, {"step", Unit::none, 1, 0, 9, "What each tick adds."});
        module.after<&Counter::count>();
    }
};

TEST(Difference, NamesTheModuleWhoseMemoryDiffers) {
    Moveset moveset = *preset("modern");
    ASSERT_ACCEPTED(moveset.add(make_module<Counter>("counter", "Counts.")));
    std::array<Stage, 2> stages;
    for (Stage& stage : stages) {
        ASSERT_ACCEPTED(stage.world.set_moveset(stage.second, moveset));
        stage.world.step();
        ASSERT_ACCEPTED(moveset.set("counter.step", 2));
    }
    EXPECT_EQ(stages[0].difference_from(stages[1]), "character 1: the memory of counter");
}

TEST(Difference, RefusesWhatIsNotAWorldsSnapshot) {
    const Stage stage;
    Snapshot snapshot;
    EXPECT_REFUSED(stage.world.difference(snapshot), "cut short or altered");
    ASSERT_ACCEPTED(stage.world.save(stage.first, snapshot));
    EXPECT_REFUSED(stage.world.difference(snapshot), "is not a world's");
}

void meddle(Stage& stage, std::uint32_t way) {
    World& world = stage.world;
    if (way == 0) world.remove_object(stage.near_coin);
    if (way == 1) *world.add_object({.type = "coin"});
    if (way == 2) world.enable_field(stage.field, false);
    if (way == 3) world.set_layers(stage.floor, 5);
    if (way == 4) world.walk_to(stage.first, Vec3{1, 0, 1});
    if (way == 5) world.scale_property(stage.second, "motor.step_height", 0.5);
    if (way == 6) world.remove_camera(stage.camera);
    if (way == 7) world.remove_character(stage.first);
}

TEST(Difference, IsEmptyJustWhenTheHashesAreEqual) {
    Dice dice(1);
    for (int round = 0; round < 200; ++round) {
        Stage one, other;
        for (int change = 0; change < 3; ++change) {
            const std::uint32_t way = dice.below(8);
            meddle(one, way);
            meddle(other, dice.below(3) == 0 ? dice.below(8) : way);
        }
        ASSERT_EQ(one.difference_from(other).empty(), one.world.hash() == other.world.hash()) << round;
    }
}

}  // namespace
}  // namespace gambol
