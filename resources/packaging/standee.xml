<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-standee">
    <comment>Standee scene</comment>
    <comment xml:lang="it">Scena di Standee</comment>
    <comment xml:lang="ko">Standee 씬</comment>
    <comment xml:lang="zh_CN">Standee 场景</comment>
    <sub-class-of type="application/json"/>
    <icon name="standee"/>
    <glob pattern="*.standee"/>
    <glob pattern="*.standee-project"/>
  </mime-type>
</mime-info>
