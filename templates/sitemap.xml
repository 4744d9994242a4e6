<?xml version="1.0" encoding="utf-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for (url, changed) in urls %}
<url><loc>{{ url }}</loc>{% if let Some(changed) = changed %}<lastmod>{{ changed }}</lastmod>{% endif %}</url>
{%- endfor %}
</urlset>
