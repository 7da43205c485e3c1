using System;
using Gambol;

using var world = new World(Conventions.Unity);
using var level = Level.Load(args[0]);  // An OBJ, a glTF or a level file.
world.AddLevel(level);

using var moveset = Moveset.FromPreset("modern");
moveset.SetText("jump.height", "1.5 m");
Vec3 spawn = level.FindSpawn(world, moveset).Position;
CharacterId hero = world.AddCharacter(new CharacterSettings { Moveset = moveset, Position = spawn });

for (int frame = 0; frame < 120; ++frame)
{
    uint buttons = frame is >= 10 and < 40 ? Constants.Jump : 0;
    world.SetInput(hero, new CharacterInput(move: new Vec2(0, 0.3), buttons));
    world.Advance(1.0 / 60);
    foreach (WorldEvent happened in world.Events) Console.WriteLine($"{happened.Tick}: {happened.Name}");
}
Console.WriteLine($"{world.GetReport(hero).State} at {world.GetPose(hero).Position}");
