using System.Collections.Generic;
using System.Linq;

namespace Standee;

/// <summary>What each camera of one scene draws. It keeps the stage and the cameras' orders between frames.</summary>
internal sealed class Planner(Scene scene)
{
    private Dictionary<CameraNode, DrawOrder> orders = [];

    public Scene Scene => scene;
    public Stage Stage { get; } = new(scene);

    public List<CameraPlan> Plan(FrameRequest request)
    {
        List<StagedNode> touched = Stage.Update(request);
        orders = Stage.Views.ToDictionary(view => view.Camera,
            view => orders.GetValueOrDefault(view.Camera) ?? new DrawOrder(scene, Stage));
        foreach (DrawOrder order in orders.Values)
            order.NoteChangesOf(touched);
        return [.. Stage.Views.Where(view => view.Camera == (request.Camera ?? view.Camera))
            .Select(view => new CameraPlan(view, scene.Light, Draws(orders[view.Camera], view, request)))];
    }

    private static List<PlannedDraw> Draws(DrawOrder order, CameraView view, FrameRequest request)
    {
        if (view.Viewport.Width == 0 || view.Viewport.Height == 0)
            return [];
        order.Update(view, request.Time);
        int count = 0, counted = 0;
        foreach (ref readonly OrderEntry entry in order.Entries)
            count += entry.Listing == Listing.SecondOfTwo ? 0 : 1;

        Dictionary<StagedNode, int> firstRanks = [];
        List<PlannedDraw> draws = [];
        foreach (ref readonly OrderEntry entry in order.Entries)
        {
            int rank = entry.Listing == Listing.SecondOfTwo ? firstRanks[entry.Staged] : ++counted;
            if (entry.Listing == Listing.FirstOfTwo)
                firstRanks[entry.Staged] = rank;
            if (!request.All && !view.MaySee(entry.Origin, entry.Reach))
                continue;
            Item item = entry.Staged.Item;
            double layerDepth = rank / (count + 1.0);
            PlannedDraw? draw = item.Node switch
            {
                SpriteNode => PlanSprite(item, view, request, entry.Pass, layerDepth),
                CustomNode => new CustomDraw(item) { Pass = entry.Pass, LayerDepth = layerDepth },
                _ => PlanModel(item, view, request, entry.Pass, layerDepth),
            };
            if (draw != null)
                draws.Add(draw);
        }
        return draws;
    }

    /// <summary>Null when the model is culled.</summary>
    private static ModelDraw? PlanModel(Item item, CameraView view, FrameRequest request, DrawPass pass,
        double layerDepth)
    {
        IEnumerable<Vec3> corners = ((ModelNode)item.Node).Asset!.Corners;
        return request.All || view.MaySee([.. corners.Select(corner => item.Origin + item.Basis * corner)])
            ? new ModelDraw(item) { Pass = pass, LayerDepth = layerDepth } : null;
    }

    /// <summary>Null when the sprite is culled.</summary>
    private static SpriteDraw? PlanSprite(Item item, CameraView view, FrameRequest request, DrawPass pass,
        double layerDepth)
    {
        ImageFrame frame = Sprites.FrameOf(item, view, request.Time);
        Quad quad = Sprites.QuadOf(item, frame, view);
        if (!request.All && !view.MaySee([quad.BottomLeft, quad.BottomRight, quad.TopRight, quad.TopLeft]))
            return null;
        double row = view.Project(Sprites.SortPointOf(item, view, request.Time)).Y - view.Viewport.Y;
        return new SpriteDraw(item, frame, quad)
        {
            Pass = pass,
            LayerDepth = layerDepth,
            ZOrder = row / view.Viewport.Height,
        };
    }
}
