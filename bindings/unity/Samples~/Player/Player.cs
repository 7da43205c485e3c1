using UnityEngine;

namespace Gambol.Samples
{
    /// <summary>Plays this object as a character whose feet are at its origin, and moves a camera after it.</summary>
    public sealed class Player : MonoBehaviour
    {
        public string preset = "modern";
        [Tooltip("The level. Each mesh needs Read/Write on.")] public MeshFilter[] solids;
        public Camera eye;

        private World world;
        private Controls controls;
        private CharacterId hero;
        private CameraId follower;

        private void OnEnable()
        {
            world = new World(Conventions.Unity);
            foreach (MeshFilter solid in solids) world.AddBody(solid);

            using Moveset moveset = Moveset.FromPreset(preset);
            hero = world.AddCharacter(new CharacterSettings { Moveset = moveset, Position = transform.position });
            follower = world.AddCamera(hero);
            controls = world.CreateControls(moveset);
        }

        private void Update()
        {
            controls.SetStick(Input.GetAxisRaw("Horizontal"), Input.GetAxisRaw("Vertical"));
            controls.SetButton(0, Input.GetButton("Jump"));
            controls.Drive(world, hero, follower, Time.deltaTime);
            world.Advance(Time.deltaTime);

            RigidPose pose = world.GetPose(hero);
            transform.SetPositionAndRotation(pose.Position.ToUnity(), pose.Rotation.ToUnity());

            View view = world.GetView(follower);
            Quaternion aim = Quaternion.LookRotation(view.Forward.ToUnity(), view.Up.ToUnity());
            eye.transform.SetPositionAndRotation(view.Position.ToUnity(), aim);
            eye.fieldOfView = (float)view.FieldOfView;
            eye.nearClipPlane = (float)view.NearPlane;
        }

        private void OnDisable()
        {
            controls?.Dispose();
            world?.Dispose();
        }
    }
}
