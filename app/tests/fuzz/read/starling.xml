<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="a.png">
  <SubTexture name="run0001" x="0" y="0" width="4" height="6" frameX="-1" frameY="-2" frameWidth="8" frameHeight="8" pivotX="4" pivotY="8"/>
  <SubTexture name="run0002" x="4" y="0" width="6" height="4" rotated="true"/>
</TextureAtlas>
