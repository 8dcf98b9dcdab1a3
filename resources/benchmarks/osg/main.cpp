// OpenSceneGraph: one osg::Billboard for each texture, drawn in the depth-sorted transparent bin.
#include "../Workload.h"

#include <osg/Billboard>
#include <osg/Depth>
#include <osg/Geometry>
#include <osg/Texture2D>
#include <osgViewer/Viewer>

struct Finish : osg::Camera::DrawCallback {
    void operator()(osg::RenderInfo&) const override { glFinish(); }
};

// The workload is Y-up; OSG's billboards are Z-up.
osg::Vec3 zUp(float x, float y, float z) {
    return {x, -z, y};
}

osg::Geometry* createQuad(uint8_t* texels) {
    auto* image = new osg::Image;
    image->setImage(textureSide, textureSide, 1, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, texels, osg::Image::NO_DELETE);
    auto* texture = new osg::Texture2D(image); // trilinear by default
    texture->setWrap(osg::Texture::WRAP_S, osg::Texture::CLAMP_TO_EDGE);
    texture->setWrap(osg::Texture::WRAP_T, osg::Texture::CLAMP_TO_EDGE);
    auto* quad = osg::createTexturedQuadGeometry({-1, 0, -1}, {2, 0, 0}, {0, 0, 2}, 0, 1, 1, 0);
    quad->getOrCreateStateSet()->setTextureAttributeAndModes(0, texture);
    return quad;
}

osg::Group* createForest(Workload& work) {
    auto* root = new osg::Group;
    osg::StateSet* state = root->getOrCreateStateSet();
    state->setMode(GL_LIGHTING, osg::StateAttribute::OFF);
    state->setMode(GL_BLEND, osg::StateAttribute::ON);
    state->setRenderingHint(osg::StateSet::TRANSPARENT_BIN);
    state->setAttribute(new osg::Depth(osg::Depth::LESS, 0, 1, false));

    osg::Geometry* quads[textureCount];
    osg::Billboard* billboards[textureCount];
    for (int kind = 0; kind < textureCount; ++kind) {
        quads[kind] = createQuad(&work.texels[kind * textureSide * textureSide * 4]);
        billboards[kind] = new osg::Billboard;
        billboards[kind]->setMode(osg::Billboard::POINT_ROT_EYE);
        root->addChild(billboards[kind]);
    }
    for (const Sprite& sprite : work.sprites) {
        const int kind = int(sprite.texture);
        billboards[kind]->addDrawable(quads[kind], zUp(sprite.x, sprite.y, sprite.z));
    }
    return root;
}

int main(int argc, char** argv) {
    Workload work(argc, argv);
    osgViewer::Viewer viewer;
    viewer.setThreadingModel(osgViewer::Viewer::SingleThreaded);
    viewer.setUpViewInWindow(0, 0, frameWidth, frameHeight);
    viewer.setSceneData(createForest(work));

    osg::Camera* camera = viewer.getCamera();
    camera->setComputeNearFarMode(osg::CullSettings::DO_NOT_COMPUTE_NEAR_FAR);
    camera->setCullingMode(osg::CullSettings::VIEW_FRUSTUM_CULLING);
    camera->setProjectionMatrixAsPerspective(fovDegrees, aspect, work.camera.near, work.camera.far);
    camera->setClearColor({grey, grey, grey, 1});
    camera->setFinalDrawCallback(new Finish);
    viewer.realize();
    if (!viewer.isRealized())
        fail("cannot open a window");

    work.measure([&](int frame) {
        const Point eye = work.eye(frame);
        const osg::Vec3 target = zUp(0, work.camera.targetHeight, 0);
        camera->setViewMatrixAsLookAt(zUp(eye.x, eye.y, eye.z), target, zUp(0, 1, 0));
        viewer.frame();
    });
    std::_Exit(0); // taking the scene apart is not measured
}
