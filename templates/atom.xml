<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="{{ config.language.tag }}">
<title>{{ title }}</title>
{%- if let Some(description) = config.description %}
<subtitle>{{ description }}</subtitle>
{%- endif %}
<id>{{ id }}</id>
<link rel="self" type="application/atom+xml" href="{{ own }}"/>
<link rel="alternate" type="text/html" href="{{ home }}"/>
<updated>{{ updated }}</updated>
<author><name>{{ config.author.as_ref().unwrap_or(config.title) }}</name></author>
{%- for entry in entries %}
<entry>
<title>{{ entry.title }}</title>
<id>{{ entry.id }}</id>
<link rel="alternate" type="text/html" href="{{ entry.link }}"/>
{%- if let Some(picture) = entry.picture %}
<link rel="enclosure" type="image/png" href="{{ picture }}"/>
{%- endif %}
<published>{{ entry.published }}</published>
<updated>{{ entry.updated }}</updated>
{%- if let Some(author) = entry.author %}
<author><name>{{ author }}</name></author>
{%- endif %}
{%- for tag in entry.tags %}
<category term="{{ tag }}"/>
{%- endfor %}
<summary>{{ entry.summary }}</summary>
<content type="html">{{ entry.content }}</content>
</entry>
{%- endfor %}
</feed>
