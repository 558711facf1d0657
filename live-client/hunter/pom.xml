<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>acrecall</groupId>
    <artifactId>ac-recall</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>hunter</artifactId>
  <description>The built-in hunter, which is written on the plugin API alone.</description>

  <dependencies>
    <dependency>
      <groupId>acrecall</groupId>
      <artifactId>plugin-api</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
