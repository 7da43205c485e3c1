#nullable enable
using System;

namespace Gambol
{
    /// <summary>What a level added to a world, in the level's own order.</summary>
    public sealed class LevelHandles
    {
        internal LevelHandles(LevelInfo info)
        {
            Bodies = new BodyId[info.Bodies];
            Fields = new FieldId[info.Fields];
            Zones = new ZoneId[info.Zones];
            CameraVolumes = new CameraVolumeId[info.CameraVolumes];
            Objects = new ObjectId[info.Objects];
        }

        public BodyId[] Bodies { get; }
        public FieldId[] Fields { get; }
        public ZoneId[] Zones { get; }
        public CameraVolumeId[] CameraVolumes { get; }
        public ObjectId[] Objects { get; }
    }

    public sealed unsafe partial class World
    {
        /// <summary>Adds everything, or nothing. The level may then be disposed of.</summary>
        public LevelHandles AddLevel(Level level)
        {
            LevelInfo info = Require.Given(level, nameof(level)).GetInfo(this);
            var handles = new LevelHandles(info);
            fixed (BodyId* bodies = handles.Bodies)
            fixed (FieldId* fields = handles.Fields)
            fixed (ZoneId* zones = handles.Zones)
            fixed (CameraVolumeId* volumes = handles.CameraVolumes)
            fixed (ObjectId* objects = handles.Objects)
            {
                var raw = new RawLevelHandles
                {
                    bodies = bodies,
                    bodyCount = info.Bodies,
                    fields = fields,
                    fieldCount = info.Fields,
                    zones = zones,
                    zoneCount = info.Zones,
                    cameraVolumes = volumes,
                    cameraVolumeCount = info.CameraVolumes,
                    objects = objects,
                    objectCount = info.Objects,
                };
                Calls.Check(Native.gambol_add_level(Id, level.Id, &raw));
            }
            GC.KeepAlive(this);
            GC.KeepAlive(level);
            return handles;
        }
    }
}
