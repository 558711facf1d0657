<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>acrecall</groupId>
    <artifactId>ac-recall</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>codegen</artifactId>
  <description>Generates codecs, name tables, digests and snapshots from declarations.</description>

  <dependencies>
    <dependency>
      <groupId>acrecall</groupId>
      <artifactId>codec</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
