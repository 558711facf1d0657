<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>acrecall</groupId>
    <artifactId>ac-recall</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>plugin-api</artifactId>
  <description>All that a Java plugin or a Lua macro sees. It needs nothing but the JDK.</description>
</project>
