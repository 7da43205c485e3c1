// Objects in level files and traces.
#include "gambol/level.hpp"
#include "gambol/trace.hpp"
#include "interactions/meetings.hpp"
#include "support/scratch.hpp"

namespace gambol {
namespace {

namespace trait = object_traits;

TEST(LevelFile, ItsObjectsPlayByThemselves) {
    const Scratch files;
    const Result<Level> level = load_level(files.write("level.toml", R"(format = 1
        [[object]]
        type = "coin"
        position = [0, 0, 3]
        value = 2
        [[object]]
        name = "guard"
        type = "bounce_top"
        position = [10, 0, 0]
        travel = [0, 0, 4]
        scale = 2
        traits = ["big_knock_back"]
        [[object]]
        type = "breakable_block"
        position = [-10, 0, 0]
        solid = true
        [[object]]
        type = "key"
        position = [0, 0, -20]
        facing = 90)"));
    ASSERT_ACCEPTED(level);
    Yard yard;
    const std::vector<Object> objects = add_level(yard.world, *level)->objects;
    yard.run(30, forward);
    EXPECT_EQ(yard.vitals().coins, 2);
    EXPECT_FALSE(yard.world.report(objects[0]));
    const ObjectReport guard = *yard.world.report(objects[1]);
    EXPECT_THAT(guard.pose.position, is_near({10, 0, 4}, 1e-6));
    EXPECT_EQ(guard.name, "guard");
    EXPECT_DOUBLE_EQ(guard.facts.shape.hurt_radius, 0.84);
    EXPECT_EQ(guard.facts.traits, trait::big_knock_back);
    EXPECT_EQ(yard.world.report(objects[3])->facts.traits, trait::key);

    ASSERT_ACCEPTED(yard.world.teleport(yard.hero, {-10, 2, 0}));
    yard.until("idle");
    EXPECT_NEAR(yard.feet().y, 160, 0.01);
    Snapshot whole;
    yard.world.save(whole);
    yard.run(5, jump);
    yard.run(100, crouch);
    EXPECT_NEAR(yard.feet().y, 0, 0.01);
    ASSERT_ACCEPTED(yard.world.restore(whole));
    yard.run(30);
    EXPECT_NEAR(yard.feet().y, 160, 0.01) << "a rollback mends the block";
}

TEST(LevelFile, BadObjectsAreRefusedByName) {
    const Scratch files;
    const std::pair<const char*, const char*> cases[] = {{"type = 'goomba'", "goomba"},
                                                         {"value = 1", "needs a type"},
                                                         {"type = 'coin'\nradius = -1", "radius"},
                                                         {"type = 'coin'\nheight = 0", "height"},
                                                         {"type = 'coin'\nradius = 2e6", "radius"},
                                                         {"type = 'coin'\npower = 'wing_cap'", "only a cap"},
                                                         {"type = 'cap'\npower = 'wing'", "wing_cap"},
                                                         {"type = 'text'\ntraits = ['sing']", "sign"},
                                                         {"type = 'kill'\nbox = [1, 0, 1]", "box"},
                                                         {"type = 'coin'\ncolour = 1", "colour"}};
    for (const auto& [keys, words] : cases) {
        const Result<Level> level =
            load_level(files.write("bad.toml", std::string("format = 1\n[[object]]\n") + keys));
        EXPECT_REFUSED(level, words);
        EXPECT_REFUSED(level, "bad.toml");
    }
}

TEST(Gltf, CustomPropertiesMakeObjects) {
    const Scratch files;
    const std::vector<ObjectType> own{{.name = "thief", .meet = meet_thief}};
    const auto load = [&](const std::string& extras) {
        const std::array<float, 9> corners{0, 0, 0, 0, 0, 9, 9, 0, 0};
        files.write("floor.bin", {reinterpret_cast<const char*>(corners.data()), sizeof corners});
        return load_level(
            files.write("level.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1]}],
            "buffers": [{"uri": "floor.bin", "byteLength": 36}], "bufferViews": [{"buffer": 0, "byteLength": 36}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "nodes": [{"mesh": 0}, {"name": "Thing", "translation": [1, 2, 3], "scale": [2, 1, 1], "extras": {)" +
                                          extras + "}}]}"),
            {.object_types = own});
    };
    const auto object_of = [&](const std::string& extras) {
        World world;
        const Result<Level> level = load(extras);
        EXPECT_EQ(refusal(level), "accepted");
        if (!level) return ObjectFacts{};
        const ObjectReport report = *world.report(add_level(world, *level)->objects.at(0));
        EXPECT_EQ(report.name, "Thing");
        EXPECT_THAT(report.pose.position, is_near({1, 2, 3}, 1e-6));
        return report.facts;
    };
    const ObjectFacts cap = object_of(R"("gambol_object": "cap", "gambol_power": "metal_cap")");
    EXPECT_EQ(cap.power, powers::metal_cap);
    EXPECT_DOUBLE_EQ(cap.shape.radius, 0.8);
    EXPECT_THAT(object_of(R"("gambol_object": "kill")").box, is_near({4, 2, 2}, 1e-6));
    EXPECT_EQ(object_of(R"("gambol_object": "text", "gambol_traits": "sign")").traits, trait::sign);
    EXPECT_EQ(object_of(R"("gambol_object": "thief", "gambol_value": 4)").value, 4);
    EXPECT_REFUSED(load(R"("gambol_object": "goomba")"), "goomba");
    EXPECT_REFUSED(load(R"("gambol_object": "coin", "gambol_radius": 0)"), "gambol_radius");
    EXPECT_REFUSED(load(R"("gambol_object": "coin", "gambol_radius": 0)"), "Thing");
}

TEST(Trace, HasHealthCoinsAndPowers) {
    Yard yard({.powers = powers::vanish_cap});
    yard.set_health(1000);
    yard.add("coin", {}, {.value = 5});
    yard.add("cap", {}, {.power = powers::wing_cap});
    yard.run();
    const TraceFormat format(*preset("sm64"));
    std::string row;
    ASSERT_ACCEPTED(format.append_row(row, yard.world, yard.hero, {}));
    EXPECT_THAT(format.header(), testing::EndsWith(",health,coins,powers\n"));
    EXPECT_THAT(row, testing::EndsWith(",1064,5,wing_cap+vanish_cap\n"));
    EXPECT_THAT(TraceFormat(*preset("plain")).header(), testing::Not(testing::HasSubstr("health")));
}

}  // namespace
}  // namespace gambol
