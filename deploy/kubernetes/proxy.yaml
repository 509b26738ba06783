# The proxies share nothing. Each learns by itself which node holds a room.
apiVersion: v1
kind: Service
metadata:
  name: proxy
spec:
  type: LoadBalancer
  # It keeps the schools' addresses, by which guessing is slowed.
  externalTrafficPolicy: Local
  selector: {app: proxy}
  ports: [{port: 443, targetPort: 8443}]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: proxy
spec:
  replicas: 2
  selector:
    matchLabels: {app: proxy}
  template:
    metadata:
      labels: {app: proxy}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      containers:
        - name: haproxy
          image: haproxy:2.6
          env:
            - {name: CHALKADE_BIND, value: ":8443"}
            - {name: CHALKADE_CERTIFICATE, value: /etc/chalkade/proxy.pem}
            - {name: CHALKADE_DNS, value: "1"}
            - {name: CHALKADE_NODE1, value: "node-0.nodes.chalkade.svc.cluster.local:8080"}
            - {name: CHALKADE_NODE2, value: "node-1.nodes.chalkade.svc.cluster.local:8080"}
            - {name: CHALKADE_NODE3, value: "node-2.nodes.chalkade.svc.cluster.local:8080"}
            - {name: CHALKADE_NODE4, value: "node-3.nodes.chalkade.svc.cluster.local:8080"}
          resources:
            requests: {cpu: "1", memory: 512Mi}
          readinessProbe:
            tcpSocket: {port: 8443}
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: configuration, mountPath: /usr/local/etc/haproxy}
            - {name: certificate, mountPath: /etc/chalkade}
      volumes:
        - {name: configuration, configMap: {name: proxy}}
        - {name: certificate, secret: {secretName: certificate}}
